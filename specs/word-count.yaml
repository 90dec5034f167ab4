description: Counts how often each word occurs.
input:
  path:
    - specs/data/stories
    - specs/data/proverbs.txt
map:
  - explode:
      word: words(line)
reduce:
  - group:
      by: [word]
      aggregate:
        count: count()
output:
  path: out/word-count
  overwrite: true
