stages:
  running:
    input: {path: "logs/*.gz", split: {size: 64MB, combine: true}}
    reduce:
      - window: {order: [line], set: {place: row_number()}}
    reducers: 1
  middle:
    input: {stage: running}
    reduce:
      - group: {aggregate: {middle: median(place)}}
    reducers: 1
    output: {path: middle}
input: {stage: running}
reduce:
  - group: {aggregate: {lines: collect(line)}}
reducers: 1
output: {path: out}
