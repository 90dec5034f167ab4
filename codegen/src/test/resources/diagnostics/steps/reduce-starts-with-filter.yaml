input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
reduce:
  - filter: amount > 0
  - sort: [city]
output: {path: out}
