output: {path: out}
