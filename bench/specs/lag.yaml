description: Counts each symbol's rises from one trade to the next, and finds the largest.
input:
  path: trades
  format: delimited
  separator: "|"
  fields: {id: long, symbol: string, price: "decimal(9,2)", shares: int, venue: string}
map:
  - select: [id, symbol, price]
reduce:
  - window:
      per: [symbol]
      order: [id]
      set:
        change: price - lag(price)
  - filter: change > 0
  - group:
      by: [symbol]
      aggregate:
        rises: count()
        largest: max(change)
output:
  path: out
