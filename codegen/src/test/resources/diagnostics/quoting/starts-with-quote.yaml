input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - set:
      result: 'in ' || city
output: {path: out}
