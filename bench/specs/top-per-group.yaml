description: Finds each symbol's three dearest trades.
input:
  path: trades
  format: delimited
  separator: "|"
  fields: {id: long, symbol: string, price: "decimal(9,2)", shares: int, venue: string}
map:
  - select: [id, symbol, price]
reduce:
  - top: {n: 3, by: [price desc, id], per: [symbol]}
output:
  path: out
