params:
  least: {type: int}
input: {path: in}
map:
  - filter: length(line) > $least
output: {path: out}
tests:
  - {given: a, expect: []}
  - {given: a, expect: [], params: {laest: 1}}
  - {given: a, expect: [], params: {least: many}}
