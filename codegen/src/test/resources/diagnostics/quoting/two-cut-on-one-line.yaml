input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - set: {a: substr(city, 1, 1), b: round(amount / 3, 2)}
output: {path: out}
