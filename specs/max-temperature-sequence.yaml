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
