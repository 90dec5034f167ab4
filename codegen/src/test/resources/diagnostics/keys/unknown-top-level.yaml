input: {path: in.txt}
combiner: true
output: {path: out}
