input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - filter: amount > 9 || amount < 0
output: {path: out}
