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
  - given: [{n: 1.5}, {word: [a]}, a]
    expect: [{word: a, size: null}, {word: a}]
