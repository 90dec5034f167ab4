input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - select:
      - amount * 2 as twice
output: {path: out}
