input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - group: {by: [city]}
  - sort: [city]
output: {path: out}
