input:
  path: sales.csv
  format: csv
  fields: {city: string, price: decimal(8,2), day: date}
output: {path: out}
