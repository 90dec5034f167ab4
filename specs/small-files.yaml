description: Packs many small files into one map task, as CombineTextInputFormat does, and measures each.
input:
  path: specs/data/notes
  split:
    size: 4MB
    combine: true
reduce:
  - group:
      by:
        - file: _file
      aggregate:
        lines: count()
        words: sum(size(words(line)))
output:
  path: out/small-files
  overwrite: true
tests:
  - name: tells the files of one split apart
    given:
      files:
        a.txt: "one two\nthree\n"
        b.txt: four
    expect:
      - {file: a.txt, lines: 2, words: 3}
      - {file: b.txt, lines: 1, words: 1}
