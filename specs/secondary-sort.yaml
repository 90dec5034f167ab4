description: Brings each year's readings to one reducer, warmest first, and writes them in that order.
input:
  path: specs/data/weather.txt
  format: fixed-width
  fields:
    year: {type: int, at: 6-9}
    temperature: {type: int, at: 14-18, nulls: [+9999]}
    station: {at: 1-5}
reduce:
  - partition:
      by: [year]
      sort: [temperature desc]
reducers: 2
output:
  path: out/secondary-sort
  overwrite: true
  null_text: none
tests:
  - name: keeps missing readings
    given: |
      ST00119990101+99991
      ST00219990102-00071
    expect:
      - {year: 1999, temperature: -7, station: ST002}
      - {year: 1999, temperature: null, station: ST001}
