input: {path: in.txt}
map:
  - set: {"": line}
  - filter: lne != ''
output: {path: out}
