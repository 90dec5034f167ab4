input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - filter: 'city = ''it''''s'' and amout > 0'
output: {path: out}
