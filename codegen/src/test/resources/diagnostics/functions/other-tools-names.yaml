input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - set:
      a: nvl(city, '')
      b: TOKENIZE(city)
      c: regexp_replace(city, 'a', 'b')
      d: int(city)
output: {path: out}
