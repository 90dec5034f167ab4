input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
reduce:
  - distinct
output: {path: out}
