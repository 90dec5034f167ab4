input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - filter: >-  # two lines
      amount > 0
      and cty = 'Oslo'
output: {path: out}
