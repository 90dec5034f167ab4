description: Runs ten rounds of PageRank.
stages:
  links:
    input:
      path: links
      format: delimited
      fields: {page: long, target: long}
    reduce:
      - window:
          per: [page]
          set:
            degree: count()
  start:
    input:
      stage: links
    reduce:
      - distinct: [page]
      - set:
          rank: cast(1 as double)
  ranks:
    repeat:
      from: start
      max: 10
    input:
      stage: links
    map:
      - join:
          with: previous
          on: [page]
    reduce:
      - group:
          by:
            - page: target
          aggregate:
            rank: 0.15 + 0.85 * sum(rank / degree)
input:
  stage: ranks
output:
  path: out
