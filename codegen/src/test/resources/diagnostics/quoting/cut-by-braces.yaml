input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - set: {initial: substr(city, 1, 1), twice: amout * 2}
output: {path: out}
