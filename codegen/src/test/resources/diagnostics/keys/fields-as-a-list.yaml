input: {path: in.csv, format: csv, fields: [city, amount]}
output: {path: out}
