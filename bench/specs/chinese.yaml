description: Counts and measures each word of Chinese text.
input:
  path: chinese
map:
  - explode:
      word: words(line)
reduce:
  - group:
      by: [word]
      aggregate:
        count: count()
  - set:
      characters: length(word)
output:
  path: out
