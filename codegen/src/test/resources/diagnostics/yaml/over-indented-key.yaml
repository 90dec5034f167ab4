input:
  path: in.txt
    format: text
output: {path: out}
