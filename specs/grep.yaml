description: Keeps the lines that match a regex, with their file's name.
params:
  pattern:
    default: "tide|rain"
    description: A Java regex to look for.
input:
  path: specs/data/stories
map:
  - filter: matches(line, $pattern)
  - select:
      - file: _file
      - line
output:
  path: out/grep
  overwrite: true
tests:
  - name: looks for the given pattern
    params:
      pattern: "^b.*t$"
    given:
      files:
        a.txt: "boat\na boat\n"
        b.txt: "basket\nboats\n"
    expect:
      - {file: a.txt, line: boat}
      - {file: b.txt, line: basket}
