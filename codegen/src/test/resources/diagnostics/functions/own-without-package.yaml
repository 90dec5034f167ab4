functions:
  stem: {method: stem, args: [string], returns: string}
input: {path: in.txt}
map:
  - set: {root: stem(line)}
output: {path: out}
