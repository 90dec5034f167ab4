input:
  - &first {path: a.txt, format: key-value, seperator: ","}
  - {<<: *first, path: b.txt}
output: {path: out}
