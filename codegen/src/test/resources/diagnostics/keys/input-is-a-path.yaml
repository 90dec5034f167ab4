input: in.txt
output: {path: out}
