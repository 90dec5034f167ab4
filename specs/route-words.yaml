description: Sends short and long words to different files, as MultipleOutputs does, with no reducer.
input:
  path: specs/data/stories/harbour.txt
map:
  - explode:
      word: words(line)
  - select: [word]
output:
  path: out/route-words
  overwrite: true
  route:
    - when: length(word) < 5
      to: primary
    - to: extended
tests:
  - name: five letters make a long word
    given: tide boats sea
    expect:
      primary:
        - {word: tide}
        - {word: sea}
      extended:
        - {word: boats}
