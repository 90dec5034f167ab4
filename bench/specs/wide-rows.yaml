description: Uses three of 200 columns.
input:
  path: wide
  format: delimited
  fields:
    c1: {at: 1, type: int}
    c100: {at: 100, type: int}
    c200: {at: 200, type: int}
reduce:
  - group:
      by: [c1]
      aggregate:
        total: sum(c100)
        most: max(c200)
output:
  path: out
