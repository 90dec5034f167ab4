description: Drops repeated rows.
input:
  path: pairs
  format: delimited
  fields: {visitor: string, page: long}
reduce:
  - distinct: all
output:
  path: out
