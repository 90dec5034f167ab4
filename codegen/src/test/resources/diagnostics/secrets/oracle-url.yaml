input: {path: in.txt}
output: {format: jdbc, url: "jdbc:oracle:thin:ann/hunter2@db.example:1521/shop", table: lines}
