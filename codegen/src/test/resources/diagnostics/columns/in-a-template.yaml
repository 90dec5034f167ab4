input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - counter: {name: "😀.{cty}"}
output: {path: out}
