description: Lists the friends that each pair of people share, where friendship is mutual.
input:
  path: specs/data/friends.txt
  format: key-value
  separator: ":"
  fields:
    person: string
    friends: string
map:
  # Every two of a person's friends have that person in common.
  - explode:
      first: split(friends, ',')
  - explode:
      second: split(friends, ',')
  - filter: first < second
reduce:
  - group:
      by: [first, second]
      aggregate:
        shared: collect(person)
output:
  path: out/common-friends
  overwrite: true
tests:
  - name: opposite corners of a square share two friends
    given: |
      a:b,d
      b:a,c
      c:d,b
      d:a,c
    expect:
      - {first: a, second: c, shared: [b, d]}
      - {first: b, second: d, shared: [a, c]}
