input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
reduce:
  - group: {by: [city], aggregate: {total: sum(amount)}}
  - filter: amount > 0
output: {path: out}
