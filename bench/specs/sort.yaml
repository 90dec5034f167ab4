description: Puts 100-byte records in total order.
input:
  path: records
  format: key-value
reduce:
  - sort: [key]
output:
  path: out
