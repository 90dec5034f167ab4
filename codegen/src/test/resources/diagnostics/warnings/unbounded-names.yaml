input: {path: in.txt}
map:
  - counter: {name: "seen.{line}"}
output: {path: out}
