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
tests:
  - name: reads signs
    given: |
      ST00119990101-00501
      ST00119990102-00071
    expect:
      - {year: 1999, highest: -7}
  - name: passes over missing and doubtful readings
    given: |
      ST00120000701+99991
      ST00120000702+05002
      ST00120000703+02101
    expect:
      - {year: 2000, highest: 210}
  - name: stops at a damaged record
    given: ST00120000701+0x101
    expect_error: field temperature
