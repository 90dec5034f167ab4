description: Lists, for each word, the files that hold it.
input:
  path: specs/data/notes
map:
  - explode:
      word: words(lower(line))
reduce:
  - group:
      by: [word]
      aggregate:
        count: count()
        files: collect(distinct _file)
output:
  path: out/inverted-index
  overwrite: true
  format: jsonl
tests:
  - name: names each file once
    given:
      files:
        b.txt: Salt salt
        a.txt: salt wind
    expect:
      - {word: salt, count: 3, files: [a.txt, b.txt]}
      - {word: wind, count: 1, files: [a.txt]}
