input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - filter: contains(city, 'a: b')
output: {path: out}
