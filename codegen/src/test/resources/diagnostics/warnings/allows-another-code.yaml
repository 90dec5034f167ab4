input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  # mapwright: allow unused-field
  - filter: city = null
output: {path: out}
