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
