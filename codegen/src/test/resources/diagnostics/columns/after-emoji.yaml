input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - filter: city = '😀🎉' and amout > 0
output: {path: out}
