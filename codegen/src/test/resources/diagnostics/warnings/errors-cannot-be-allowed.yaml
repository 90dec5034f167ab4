input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  # mapwright: allow unknown-field
  - filter: amout > 0
output: {path: out}
