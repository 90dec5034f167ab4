inputs: {path: in.txt}
output: {path: out}
