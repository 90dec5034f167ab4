description: Calls the time functions on each row.
input:
  path: events
  format: delimited
  fields: {id: long, visitor: long, country: string, shop: int, product: int, cents: long, score: double, seen: timestamp, url: string}
map:
  - select:
      - id
      - year: year(seen)
      - month: month(seen)
      - hour: hour(seen)
      - shown: format_time(seen, 'dd/MM/yyyy HH:mm')
      - due: date_add(cast(seen as date), 30)
      - age: date_diff('day', date '2020-01-01', cast(seen as date))
      - seconds: epoch(seen)
output:
  path: out
