input: {path: in.txt}
map:
  - explode: {word: line}
output: {path: out}
