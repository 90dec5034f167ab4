description: Merges two files into one, in order and without repeats.
input:
  path:
    - specs/data/visits/north-gate.txt
    - specs/data/visits/south-gate.txt
reduce:
  - distinct: all
  - sort: [line]
output:
  path: out/merge-distinct
  overwrite: true
tests:
  - name: keeps one of each line
    given:
      files:
        first.txt: "pear\napple\npear\n"
        second.txt: "fig\napple\n"
    expect:
      - {line: apple}
      - {line: fig}
      - {line: pear}
