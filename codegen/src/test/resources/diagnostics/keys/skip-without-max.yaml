input: {path: in.txt}
output: {path: out}
bad_records: {action: skip}
