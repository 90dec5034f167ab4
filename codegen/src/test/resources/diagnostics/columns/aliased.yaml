input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - filter: &positive amout > 0
  - check: *positive
output: {path: out}
