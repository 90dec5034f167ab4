input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
reduce:
  - group: {aggregate: {all: collect(city)}}
output: {path: out}
