params:
  day: {default: monday}
input: {path: logs/${day}}
output: {path: out}
