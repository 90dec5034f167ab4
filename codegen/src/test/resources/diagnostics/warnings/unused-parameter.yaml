params:
  least: {type: int}
input: {path: in.txt}
output: {path: out}
