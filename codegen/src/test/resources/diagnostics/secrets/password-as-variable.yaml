input: {path: in.txt}
output: {format: jdbc, url: "jdbc:sqlite:a.db", password_env: hunter2!, table: lines}
