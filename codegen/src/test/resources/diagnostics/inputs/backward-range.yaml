input: {path: in, format: fixed-width, fields: {year: {at: 16-4}}}
output: {path: out}
