input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - set: {label: city || '-,-' || amount}
output: {path: out}
