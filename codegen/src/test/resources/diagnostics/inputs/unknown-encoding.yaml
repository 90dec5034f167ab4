input: {path: in, encoding: windows1525}
output: {path: out}
