description: Finds each station's highest sound reading of each year.
input:
  path: readings
  format: fixed-width
  fields:
    station: {at: 1-6}
    year: {type: int, at: 7-10}
    tenths: {type: int, at: 55-59}
    quality: {type: int, at: 60}
map:
  - filter: quality < 8
reduce:
  - group:
      by: [station, year]
      aggregate:
        highest: max(tenths)
output:
  path: out
