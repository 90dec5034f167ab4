input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - set:
      result: [10, 20][amount]
output: {path: out}
