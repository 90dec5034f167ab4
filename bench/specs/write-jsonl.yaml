description: Copies sales to JSON Lines.
input:
  path: events
  format: delimited
  fields: {id: long, visitor: long, country: string, shop: int, product: int, cents: long, score: double, seen: timestamp, url: string}
output:
  path: out
  format: jsonl
