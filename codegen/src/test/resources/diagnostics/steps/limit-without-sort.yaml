input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
reduce:
  - distinct: [city]
  - limit: 3
output: {path: out}
