description: Compares each day's price with the one before, by lag.
input:
  path: specs/data/prices.jsonl
  format: jsonl
  fields:
    fish: string
    date: date
    price: decimal(6,2)
reduce:
  - window:
      per: [fish]
      order: [date]
      set:
        change: price - lag(price)
output:
  path: out/price-changes
  overwrite: true
  format: csv
tests:
  - name: a first price has no change
    given:
      - {fish: cod, date: 2026-01-02, price: 4.90}
      - {fish: eel, date: 2026-01-03, price: 9}
      - {fish: cod, date: 2026-01-01, price: 5}
    expect:
      - {fish: cod, date: 2026-01-01, price: 5, change: null}
      - {fish: cod, date: 2026-01-02, price: 4.90, change: -0.10}
      - {fish: eel, date: 2026-01-03, price: 9, change: null}
