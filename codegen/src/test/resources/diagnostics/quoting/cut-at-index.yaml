input: {path: in.txt}
map:
  - set: {first: words(line)[1]}
output: {path: out}
