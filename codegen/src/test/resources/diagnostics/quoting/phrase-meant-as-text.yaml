input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - set:
      result: 'n/a'
output: {path: out}
