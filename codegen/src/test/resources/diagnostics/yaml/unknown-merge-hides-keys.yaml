input:
  <<: *sales
output: {path: out}
