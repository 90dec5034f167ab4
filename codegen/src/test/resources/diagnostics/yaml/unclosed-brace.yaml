input: {path: in.txt
output: {path: out}
