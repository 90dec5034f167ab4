description: Counts each product's reviews that speak of breakage.
input:
  path: reviews
  format: csv
  fields: {product: string, stars: int, body: string}
map:
  - filter: contains(lower(body), 'broken')
reduce:
  - group:
      by: [product]
      aggregate:
        reviews: count()
        all_stars: sum(stars)
output:
  path: out
