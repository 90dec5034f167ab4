input: {path: in, format: delimited, fields: {a: {at: 0}}}
output: {path: out}
