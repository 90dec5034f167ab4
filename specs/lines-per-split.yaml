description: Counts words with two lines for each map task, as NLineInputFormat cuts them.
input:
  path: specs/data/stories
  split:
    lines: 2
map:
  - explode:
      word: words(line)
reduce:
  - group:
      by: [word]
      aggregate:
        count: count()
output:
  path: out/lines-per-split
  overwrite: true
tests:
  - name: adds up the counts of every split
    given: "ebb\nflow\nebb\nflow\nebb\n"
    expect:
      - {word: ebb, count: 3}
      - {word: flow, count: 2}
