input: {path: in.txt}
reducers: 0
output: {path: out}
