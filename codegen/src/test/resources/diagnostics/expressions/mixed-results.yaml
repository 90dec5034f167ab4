input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - set:
      result: if(amount > 0, amount, 'none')
output: {path: out}
