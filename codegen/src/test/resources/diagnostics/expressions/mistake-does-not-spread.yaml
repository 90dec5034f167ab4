input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - set:
      a: amout * 2
      b: a + 1
  - filter: b > 0 and upper(b) = 'X'
output: {path: out}
