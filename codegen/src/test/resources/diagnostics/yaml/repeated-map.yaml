input: {path: in.txt}
map:
  - filter: line != ''
map:
  - set: {n: length(line)}
output: {path: out, fields: [n]}
