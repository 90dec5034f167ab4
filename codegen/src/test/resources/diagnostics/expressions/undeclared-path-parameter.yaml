input:
  path: logs/${day}/
output: {path: out}
