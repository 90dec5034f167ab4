input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - filter: "matches(city, '\d+')"
output: {path: out}
