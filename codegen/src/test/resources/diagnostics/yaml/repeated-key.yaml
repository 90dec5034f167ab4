input:
  path: a.txt
  path: b.txt
output: {path: out}
