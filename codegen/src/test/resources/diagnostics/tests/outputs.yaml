input: {path: in}
output:
  - {path: out/all}
  - {path: out/each, route: {to: "by/{line}/part"}}
tests:
  - {given: a, expect: [a]}
  - {given: a, expect: {al: [a], by/a: [a]}}
