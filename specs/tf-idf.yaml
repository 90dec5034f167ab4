description: Scores how much each word says about each document, by TF-IDF.
stages:
  terms:
    input:
      path: specs/data/notes
    map:
      - explode:
          word: words(lower(line))
    reduce:
      - group:
          by:
            - document: _file
            - word
          aggregate:
            uses: count()
  corpus:
    input:
      stage: terms
    reduce:
      - distinct: [document]
      - group:
          aggregate:
            documents: count()
input:
  stage: terms
map:
  - join:
      with: corpus
      type: cross
reduce:
  - window:
      per: [document]
      set:
        frequency: uses / sum(uses)
  - window:
      per: [word]
      set:
        score: round(frequency * ln(documents / count()), 4)
output:
  path: out/tf-idf
  overwrite: true
  fields: [word, document, score]
tests:
  - name: a word that is everywhere scores nothing
    given_stages:
      terms:
        files:
          a.txt: the gull gull gull
          b.txt: the seal
    expect:
      - {word: gull, document: a.txt, score: 0.5199} # 3/4 of ln(2)
      - {word: seal, document: b.txt, score: 0.3466} # 1/2 of ln(2)
      - {word: the, document: a.txt, score: 0}
      - {word: the, document: b.txt, score: 0}
