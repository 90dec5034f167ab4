input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - filter: &positive amount > 0
  - drop: [amount]
  - check: *positive
output: {path: out}
