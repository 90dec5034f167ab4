input: {format: text}
output: {path: out}
