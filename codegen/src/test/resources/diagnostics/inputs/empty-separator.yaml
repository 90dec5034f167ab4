input: {path: in, format: key-value, separator: ""}
output: {path: out}
