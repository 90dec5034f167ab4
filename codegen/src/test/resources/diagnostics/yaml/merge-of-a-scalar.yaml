input:
  <<: sales
  path: a.txt
output: {path: out}
