input:
  path: in.txt
  format: key-value
  separator: ,
output: {path: out}
