input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - select: city, amount
output: {path: out}
