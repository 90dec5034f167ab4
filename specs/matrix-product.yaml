description: Multiplies two sparse matrices, each written as a row, a column and a value on every line.
stages:
  right:
    input:
      path: specs/data/matrices/right.txt
      <<: &cells
        format: delimited
        separator: whitespace
        fields:
          row: int
          column: int
          value: double
input:
  path: specs/data/matrices/left.txt
  <<: *cells
reduce:
  - join:
      with: right
      on: {column: row}
      prefix: right_
  - group:
      by:
        - row
        - column: right_column
      aggregate:
        value: sum(value * right_value)
output:
  path: out/matrix-product
  overwrite: true
tests:
  - name: a row times two columns
    given: |
      1 1 0.1
      1 2 0.2
    given_stages:
      right: |
        1 1 1
        2 1 1
        2 2 -5
    expect:
      - {row: 1, column: 1, value: 0.3}
      - {row: 1, column: 2, value: -1}
