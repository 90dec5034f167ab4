input: {path: in, format: avro, fields: {n: int}}
output: {path: out}
tests:
  - {given: "1", expect: [1]}
