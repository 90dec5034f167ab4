input: {path: in}
output: {path: out}
tests:
  - {name: a, given: a}
  - {name: a, given: a, expect: [], expect_error: oops}
  - {given: a, expect_bad: 1}
