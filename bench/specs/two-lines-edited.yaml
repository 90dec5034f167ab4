description: Counts the words of two lines. The benchmark changes the stop word before every run.
input:
  path: two_lines
map:
  - explode:
      word: words(line)
  - filter: word <> 'EDITED'
reduce:
  - group:
      by: [word]
      aggregate:
        count: count()
output:
  path: out
