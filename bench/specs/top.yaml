description: Finds the 100 largest sales.
input:
  path: events
  format: delimited
  fields: {id: long, visitor: long, country: string, shop: int, product: int, cents: long, score: double, seen: timestamp, url: string}
map:
  - select: [id, cents, url]
reduce:
  - sort: [cents desc, id]
  - limit: 100
output:
  path: out
