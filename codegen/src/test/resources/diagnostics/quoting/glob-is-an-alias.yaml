input:
  path: *.csv
output: {path: out}
