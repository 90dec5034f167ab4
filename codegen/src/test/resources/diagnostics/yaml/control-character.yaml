description: 😀 rings 
input: {path: in.txt}
output: {path: out}
