input: {path: in.txt}
map:
  filter: line != ''
output: {path: out}
