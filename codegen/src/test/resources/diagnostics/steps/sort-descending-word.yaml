input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
reduce:
  - sort: [amount descending]
output: {path: out}
