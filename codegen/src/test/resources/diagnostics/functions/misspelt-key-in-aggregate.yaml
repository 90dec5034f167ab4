input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
reduce:
  - group:
      by: [city]
      aggregate:
        result: max(amout)
output: {path: out}
