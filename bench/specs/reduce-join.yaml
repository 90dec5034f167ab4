description: Adds the visitor's address to each sale.
stages:
  visitors:
    input:
      path: visitors
      format: delimited
      fields: {visitor: long, email: string}
input:
  path: events
  format: delimited
  fields: {id: long, visitor: long, country: string, shop: int, product: int, cents: long, score: double, seen: timestamp, url: string}
reduce:
  - join:
      with: visitors
      on: [visitor]
  - select: [id, cents, email]
output:
  path: out
