input: {path: in.txt}
output: {format: jdbc, url: "jdbc:mysql://ann:hunter2@db.example/shop", tabel: lines}
