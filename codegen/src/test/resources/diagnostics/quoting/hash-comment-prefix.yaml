input:
  path: in.txt
  comment: #
output: {path: out}
