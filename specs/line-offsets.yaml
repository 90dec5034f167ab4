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
