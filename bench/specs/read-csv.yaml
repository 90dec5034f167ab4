description: Reads every field of sales in CSV.
input:
  path: events_csv
  format: csv
  fields: {id: long, visitor: long, country: string, shop: int, product: int, cents: long, score: double, seen: timestamp, url: string}
reduce:
  - group:
      by: [country]
      aggregate:
        max_id: max(id)
        max_visitor: max(visitor)
        sum_shop: sum(shop)
        sum_product: sum(product)
        sum_cents: sum(cents)
        sum_score: sum(score)
        max_seen: max(seen)
        max_url: max(url)
output:
  path: out
