input: {format: jdbc, url: "jdbc:sqlite:a.db", table: t, query: select 1, fields: {a: int}}
output: {path: out}
