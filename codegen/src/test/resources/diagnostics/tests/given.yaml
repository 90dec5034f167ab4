input: {path: in}
output: {path: out}
tests:
  - {given: {line: a}, expect: []}
  - {given: {files: {../a.txt: a}}, expect: []}
  - {expect: []}
