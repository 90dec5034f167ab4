input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - set:
      result: case when amount > 0 then 1 else 0
output: {path: out}
