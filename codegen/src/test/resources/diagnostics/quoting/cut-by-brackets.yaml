input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - select: [city, {head: substr(city, 1, 3)}]
output: {path: out}
