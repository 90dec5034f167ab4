input: {path: in.txt}
output:
  - {path: out}
  - {path: ./out/, format: csv}
