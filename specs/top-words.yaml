description: Finds the three most frequent words of four letters or more.
input:
  path:
    - specs/data/stories
    - specs/data/proverbs.txt
map:
  - explode:
      word: regex_extract_all(lower(line), '\p{L}{4,}')
reduce:
  - group:
      by: [word]
      aggregate:
        count: count()
  - sort: [count desc, word]
  - limit: 3
output:
  path: out/top-words
  overwrite: true
tests:
  - name: breaks ties by the word
    given: |
      Wind, wind and the wave.
      The wind, the sail, the mast, the wave!
    expect:
      - {word: wind, count: 3}
      - {word: wave, count: 2}
      - {word: mast, count: 1}
