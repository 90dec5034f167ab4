description: Totals compressed sales.
input:
  path: events_gzip
  format: delimited
  fields: {id: long, visitor: long, country: string, shop: int, product: int, cents: long, score: double, seen: timestamp, url: string}
reduce:
  - group:
      by: [country]
      aggregate:
        sales: count()
        total: sum(cents)
output:
  path: out
