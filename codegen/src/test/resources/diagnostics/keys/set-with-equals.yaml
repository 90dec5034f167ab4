input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - set: twice = amount * 2
  - filter: twice > 0
output: {path: out}
