input:
  - {path: a, format: csv, fields: {id: int}}
  - {path: b, format: csv, fields: {id: string}}
output: {path: out}
