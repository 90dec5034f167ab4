input: {path: in, format: fixed-width, fields: {year: int}}
output: {path: out}
