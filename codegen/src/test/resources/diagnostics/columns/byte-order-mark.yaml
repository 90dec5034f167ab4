input: {path: in.txt, encodng: GBK}
output: {path: out}
