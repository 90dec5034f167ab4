description: Calls the number functions on each row.
input:
  path: events
  format: delimited
  fields: {id: long, visitor: long, country: string, shop: int, product: int, cents: long, score: double, seen: timestamp, url: string}
map:
  - select:
      - id
      - gap: abs(cents - 50000)
      - whole: div(cents, 100)
      - root: round(sqrt(score), 2)
      - logarithm: ln(score)
      - power: pow(score, 1.5)
      - low: floor(score)
output:
  path: out
