input: {path: in.txt}
output: {path: out}
bad_records: {max: 5%}
