description: Totals visitors by how often they bought.
input:
  path: events
  format: delimited
  fields: {id: long, visitor: long, country: string, shop: int, product: int, cents: long, score: double, seen: timestamp, url: string}
reduce:
  - group:
      by: [visitor]
      aggregate:
        sales: count()
        total: sum(cents)
  - group:
      by: [sales]
      aggregate:
        visitors: count()
        spent: sum(total)
output:
  path: out
