input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
reduce:
  - sort: [substr(city, 1, 3) desc, amount]
output: {path: out}
