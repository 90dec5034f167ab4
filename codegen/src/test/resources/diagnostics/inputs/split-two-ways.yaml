input: {path: in, split: {size: 64MB, lines: 3}}
output: {path: out}
