description: Writes each line after its byte offset, the key that TextInputFormat gives.
input:
  path: specs/data/stories/harbour.txt
map:
  - select:
      - offset: _offset
      - line
output:
  path: out/line-offsets
  overwrite: true
tests:
  - name: counts bytes, not characters
    given: "café\r\n\nend"
    expect:
      - {offset: 0, line: café}
      - {offset: 7, line: ""}
      - {offset: 8, line: end}
