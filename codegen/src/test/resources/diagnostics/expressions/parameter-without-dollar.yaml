params:
  least: {type: int}
input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - filter: amount > least
output: {path: out}
