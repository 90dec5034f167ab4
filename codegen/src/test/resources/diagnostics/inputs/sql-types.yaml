input:
  path: in.csv
  format: csv
  fields:
    a: varchar(20)
    b: bigint
    c: decimal
    d: strng
    e: list<integer>
    f: decimal(40,2)
output: {path: out}
