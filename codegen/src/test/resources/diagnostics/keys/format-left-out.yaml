input:
  path: in.csv
  separator: ","
  fields: {a: int}
map:
  - filter: a > 0
output: {path: out}
