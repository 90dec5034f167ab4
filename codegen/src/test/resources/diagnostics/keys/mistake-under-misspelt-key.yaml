inputs: {pth: in.txt}
output: {path: out}
