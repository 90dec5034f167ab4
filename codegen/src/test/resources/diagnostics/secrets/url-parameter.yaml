input: {path: in.txt}
output:
  format: jdbc
  url: jdbc:postgresql://db.example/shop?user=ann&password=hunter2&ssl=true
  table: lines
