input: {path: in, format: csv, fields: {unit-price: int}}
map:
  - filter: unit-price > 0
output: {path: out}
