input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - filter: "city = 'a\"b\\c\u00e9' and amout > 0"
output: {path: out}
