input: {path: in, format: parqet, fields: {a: int}}
output: {path: out}
