input: {path: in, split: {size: 64M}}
output: {path: out}
