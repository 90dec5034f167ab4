input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - set:
      result: date_diff('fortnight', day, day)
output: {path: out}
