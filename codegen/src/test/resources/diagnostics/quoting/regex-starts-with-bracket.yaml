input:
  path: in.txt
  format: regex
  pattern: [a-z]+ (\d+)
  fields: {n: int}
output: {path: out}
