input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - set:
      result: regex_extract(city, '(a)b', 2)
output: {path: out}
