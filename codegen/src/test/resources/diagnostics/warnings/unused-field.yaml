input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - set: {twice: amount * 2}
  - select: [city]
output: {path: out}
