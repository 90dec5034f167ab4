description: Groups by 250-byte keys that share their first 200 bytes.
input:
  path: long_keys
  format: delimited
  fields: {path: string, cents: long}
reduce:
  - group:
      by: [path]
      aggregate:
        sales: count()
        total: sum(cents)
output:
  path: out
