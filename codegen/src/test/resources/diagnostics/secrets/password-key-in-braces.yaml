input: {path: in.txt}
output: {format: jdbc, url: "jdbc:sqlite:a.db", password: "a, hunter2", table: lines, mode: merge}
