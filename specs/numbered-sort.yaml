description: Sorts the numbers of several files into one order, and gives each its place.
input:
  path: specs/data/numbers
  format: delimited
  fields:
    number: long
reduce:
  - window:
      order: [number]
      set:
        place: row_number()
# Numbering all rows takes one reducer; `sort` alone would use any number of them.
reducers: 1
output:
  path: out/numbered-sort
  overwrite: true
  fields: [place, number]
tests:
  - name: orders by value and keeps repeats
    given:
      files:
        a.txt: "100\n9\n"
        b.txt: "-20\n9\n"
    expect:
      - {place: 1, number: -20}
      - {place: 2, number: 9}
      - {place: 3, number: 9}
      - {place: 4, number: 100}
