description: Calls the regex functions on each row.
input:
  path: events
  format: delimited
  fields: {id: long, visitor: long, country: string, shop: int, product: int, cents: long, score: double, seen: timestamp, url: string}
map:
  - select:
      - id
      - section: regex_extract(url, '/([a-z]+)/[0-9]+', 1)
      - masked: regex_replace(url, '[0-9]+', 'N')
      - even: matches(url, '[02468]$')
output:
  path: out
