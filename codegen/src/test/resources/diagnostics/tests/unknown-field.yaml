input:
  path: in
  format: csv
  fields: {word: string, n: int}
map:
  - set:
      size: length(_file)
output:
  path: out
tests:
  - given: [{wrod: a}]
    expect: [{word: a, sise: 1}]
