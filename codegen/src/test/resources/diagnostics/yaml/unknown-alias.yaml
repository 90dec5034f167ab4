input:
  - &sales {path: a.txt}
  - <<: *sale
    path: b.txt
output: {path: out}
