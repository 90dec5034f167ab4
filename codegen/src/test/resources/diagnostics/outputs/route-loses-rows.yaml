input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
output:
  path: out
  route:
    - {when: amount > 0, to: gains}
