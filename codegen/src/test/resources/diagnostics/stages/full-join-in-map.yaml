stages:
  cities:
    input: {path: cities.csv, format: csv, fields: {city: string, people: long}}
input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - join: {with: cities, on: [city], type: full}
output: {path: out}
