description: Counts the words of two lines.
input:
  path: two_lines
map:
  - explode:
      word: words(line)
reduce:
  - group:
      by: [word]
      aggregate:
        count: count()
output:
  path: out
