description: Counts each word.
input:
  path: words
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
