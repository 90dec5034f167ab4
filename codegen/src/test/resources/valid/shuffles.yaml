input:
  path: [a.txt, b.txt]
  format: fixed-width
  fields:
    station: {at: 1-6}
    year: {type: int, at: 16-19}
    degrees: {type: double, at: 93}
reduce:
  - window:
      per: [station]
      order: [year desc]
      set:
        place: rank()
        change: degrees - lag(degrees, 1, 0)
  - top: {n: 3, by: [change desc], per: [year]}
  - group:
      by: [station, {decade: "div(year, 10)"}]
      aggregate:
        count: count()
        places: count(distinct place)
        spread: max(degrees) - min(degrees)
        high: percentile(degrees, 0.95)
        years: collect(year order by degrees desc)
  - distinct: all
  - partition: {to: decade % 5, count: 5, sort: [station]}
  - sort: [count desc, station]
  - limit: 10
reducers: "1"
output: {path: out, format: jsonl, compression: zstd}
