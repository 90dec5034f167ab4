input: {path: data}
output: {path: data/out}
