input:
  path: logs/*.gz
  split: {size: 64MB}
output: {path: out}
