stages:
  left:
    input: {path: a}
  both:
    input: {stage: left}
input: {path: b}
map:
  - join: {with: both, on: [line]}
output: {path: out}
tests:
  - given: a
    expect: []
  - given_stages: {lfet: a, both: a}
    expect: []
