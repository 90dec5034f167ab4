description: Groups words that sound alike, with a function written in Java.
jars:
  - java/target/gallery.jar # build it first: mvn -f specs/java package
functions:
  soundex:
    method: com.example.gallery.Soundex.of
    args: [string]
    returns: string
input:
  path: specs/data/stories
map:
  - explode:
      word: words(line)
reduce:
  - group:
      by:
        - sound: soundex(word)
      aggregate:
        words: collect(distinct word)
output:
  path: out/user-function
  overwrite: true
tests:
  - name: names that sound alike share a code
    given: Robert Rupert Ashcraft Pfister Tymczak Lee
    expect:
      - {sound: A261, words: [Ashcraft]}
      - {sound: L000, words: [Lee]}
      - {sound: P236, words: [Pfister]}
      - {sound: R163, words: [Robert, Rupert]}
      - {sound: T522, words: [Tymczak]}
  - name: an exception makes a bad record
    given: "1234"
    expect_error: has no letter from A to Z
