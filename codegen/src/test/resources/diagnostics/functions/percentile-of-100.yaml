input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
reduce:
  - group:
      by: [city]
      aggregate:
        result: percentile(amount, 95)
output: {path: out}
