input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
reduce:
  - window: {order: [day], set: {running: sum(amount)}}
output: {path: out}
