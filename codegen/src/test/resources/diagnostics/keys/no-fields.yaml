input: {path: in.csv, format: csv}
map:
  - filter: amount > 0
output: {path: out}
