description: Finds each year's highest temperature in a SequenceFile of IntWritables, with two reducers.
input:
  path: specs/data/temperatures.seq
  format: sequence
  fields:
    year: int
    temperature: int
reduce:
  - group:
      by: [year]
      aggregate:
        highest: max(temperature)
reducers: 2
output:
  path: out/max-temperature-sequence
  overwrite: true
tests:
  - name: keeps the highest of each year
    given:
      - {year: 1999, temperature: -50}
      - {year: 2000, temperature: 210}
      - {year: 1999, temperature: -7}
    expect:
      - {year: 1999, highest: -7}
      - {year: 2000, highest: 210}
  - name: reads a file that Hadoop wrote
    given:
      file: data/temperatures.seq
    expect:
      - {year: 2024, highest: 312}
      - {year: 2025, highest: -27}
      - {year: 2026, highest: 335}
