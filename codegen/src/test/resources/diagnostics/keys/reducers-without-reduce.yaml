input: {path: in.txt}
reducers: 4
output: {path: out}
