description: Writes each shop's sales to its own folder.
input:
  path: events
  format: delimited
  fields: {id: long, visitor: long, country: string, shop: int, product: int, cents: long, score: double, seen: timestamp, url: string}
output:
  path: out
  fields: [id, cents, url]
  route:
    - to: "shop={shop}/part"
