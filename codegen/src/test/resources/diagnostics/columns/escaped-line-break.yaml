input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - filter: "amount > 0 \
      and\tcty = 'Oslo'"
output: {path: out}
