description: Computes every aggregate for each shop.
input:
  path: events
  format: delimited
  fields: {id: long, visitor: long, country: string, shop: int, product: int, cents: long, score: double, seen: timestamp, url: string}
reduce:
  - group:
      by: [shop]
      aggregate:
        mean: avg(score)
        deviation: stddev(score)
        spread: variance(score)
        whole_deviation: stddev_pop(score)
        whole_spread: variance_pop(score)
        middle: median(score)
        high: percentile(score, 0.95)
        sales: count()
        visitors: count(distinct visitor)
        large: count_if(cents > 50000)
        total: sum(cents)
        least: min(cents)
        most: max(cents)
        first_url: min_by(url, id)
        last_url: max_by(url, id)
        countries: list_join(collect(distinct country), ',')
output:
  path: out
