input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - filter: amount = '3'
output: {path: out}
