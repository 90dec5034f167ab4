input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
reduce:
  - group: {aggregate: {middle: median(amount)}}
output: {path: out}
