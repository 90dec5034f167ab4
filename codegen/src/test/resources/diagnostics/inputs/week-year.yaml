input: {path: in, format: csv, fields: {day: {type: date, pattern: YYYY-MM-dd}}}
output: {path: out}
