input:
  path: in
  format: regex
  pattern: '(\d+)'
  fields: {a: int, b: int}
output: {path: out}
