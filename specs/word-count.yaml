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
tests:
  - name: counts repeats across lines
    given: |
      to be or
      not to be
    expect:
      - {word: be, count: 2}
      - {word: not, count: 1}
      - {word: or, count: 1}
      - {word: to, count: 2}
  - name: finds no words in blank lines
    given: "\n  \n"
    expect: []
