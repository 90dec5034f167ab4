input: {path: in.txt}
map:
  - filter: line != ''
    set: {n: length(line)}
output: {path: out}
