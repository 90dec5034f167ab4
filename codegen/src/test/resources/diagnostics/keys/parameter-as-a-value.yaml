params:
  least: 10
input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - filter: amount > $least
output: {path: out}
