input:
  path: in
  format: regex
  pattern: '(\d+'
  fields: {a: int}
output: {path: out}
