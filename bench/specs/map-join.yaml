description: Adds the product's title to each sale.
stages:
  products:
    input:
      path: products
      format: delimited
      fields: {product: int, title: string}
input:
  path: events
  format: delimited
  fields: {id: long, visitor: long, country: string, shop: int, product: int, cents: long, score: double, seen: timestamp, url: string}
map:
  - join:
      with: products
      on: [product]
  - select: [id, cents, title]
output:
  path: out
