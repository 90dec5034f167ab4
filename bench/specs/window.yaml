description: Numbers each visitor's sales and keeps a running total.
input:
  path: events
  format: delimited
  fields: {id: long, visitor: long, country: string, shop: int, product: int, cents: long, score: double, seen: timestamp, url: string}
map:
  - select: [id, visitor, seen, cents]
reduce:
  - window:
      per: [visitor]
      order: [seen, id]
      set:
        position: row_number()
        spent: sum(cents)
  - select: [id, position, spent]
output:
  path: out
