input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
output: {path: out, format: mapfile, fields: [city, amount]}
