input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - set:
      result: 'not sold yet'
output: {path: out}
