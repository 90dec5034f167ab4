input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - {filter: amount in (1, 2, 3)}
output: {path: out}
