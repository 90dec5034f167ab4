stages:
  cities:
    input: {path: cities.csv, format: csv, fields: {city: string, people: long}}
input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - join: {with: citys, on: [city]}
  - filter: people > 0
output: {path: out}
