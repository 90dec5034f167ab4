description: Keeps the lines that match a pattern.
input:
  path: words
map:
  - filter: matches(line, 'q[a-e]+z')
output:
  path: out
