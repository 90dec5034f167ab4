input: {path: in.txt}
output:
  format: jdbc
  url: jdbc:postgresql://db.example/shop
  password: hunter2
  table: lines
