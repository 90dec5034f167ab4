input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
reduce:
  - group:
      by: [city]
      aggregate:
        result: sum(amount) over (partition by city)
output: {path: out}
