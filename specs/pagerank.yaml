description: Ranks pages by their links, in rounds, until the ranks settle.
params:
  tolerance:
    type: double
    default: 0.05
    description: The rounds end once no rank changes by this much.
stages:
  links:
    input:
      path: specs/data/links.txt
      format: delimited
      separator: whitespace
      fields:
        page: string
        target: string
    reduce:
      - window:
          per: [page]
          set:
            degree: count()
  start:
    input:
      stage: links
    map:
      - explode:
          page: "[page, target]"
    reduce:
      - distinct: [page]
      - set:
          rank: cast(1 as double)
  ranks:
    repeat:
      from: start
      max: 100
      until: max(change) < $tolerance
    input:
      stage: previous
    reduce:
      - join:
          with: links
          on: [page]
      - group:
          by:
            - page: target
          aggregate:
            inflow: sum(rank / degree)
      # This brings back the pages that nothing links to, and every page's last rank.
      - join:
          with: previous
          on: [page]
          type: right
          prefix: last_
      - set:
          rank: 0.15 + 0.85 * coalesce(inflow, 0)
          change: abs(rank - last_rank)
input:
  stage: ranks
reduce:
  - sort: [rank desc]
output:
  path: out/pagerank
  overwrite: true
  fields: [page, rank]
tests:
  - name: rank flows along links for two rounds
    params:
      tolerance: 0.8
    given_stages:
      links: |
        a b
        a c
        b c
    expect:
      - {page: c, rank: 0.7025}
      - {page: b, rank: 0.21375}
      - {page: a, rank: 0.15}
