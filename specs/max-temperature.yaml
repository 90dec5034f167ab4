description: Finds each year's highest temperature, in tenths of a degree, in fixed-width records.
input:
  path: specs/data/weather.txt
  format: fixed-width
  fields:
    year: {type: int, at: 6-9}
    temperature: {type: int, at: 14-18, nulls: [+9999]}
    quality: {type: int, at: 19}
map:
  - filter: temperature is not null and quality in (0, 1, 4, 5, 9)
reduce:
  - group:
      by: [year]
      aggregate:
        highest: max(temperature)
output:
  path: out/max-temperature
  overwrite: true
