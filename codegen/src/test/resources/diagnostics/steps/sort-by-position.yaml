input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
reduce:
  - sort: [2 desc]
output: {path: out}
