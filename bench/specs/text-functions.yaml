description: Calls the text functions on each row.
input:
  path: events
  format: delimited
  fields: {id: long, visitor: long, country: string, shop: int, product: int, cents: long, score: double, seen: timestamp, url: string}
map:
  - select:
      - id
      - host: upper(substr(url, 9, 12))
      - size: length(url)
      - flat: replace(url, '/', '_')
      - padded: lpad(lower(country), 12, '*')
      - query: strpos(url, '?')
      - label: concat(trim(country), '-', shop)
      - hash: md5(url)
output:
  path: out
