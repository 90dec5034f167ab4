input: {path: in, format: delimited, fields: {a: {from: Amount}}}
output: {path: out}
