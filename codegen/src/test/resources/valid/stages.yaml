stages:
  links:
    input:
      - &links {path: links/a.tsv, format: delimited, separator: \t, fields: {page: long, target: long}}
      - <<: *links
        path: links/b.tsv
      - {<<: *links, path: links/c.tsv, header: true}
  start:
    input: {stage: links}
    reduce:
      - distinct: [page]
      - set: {rank: 1e0}
  ranks:
    repeat:
      from: start
      max: 20
      until: max(rank) < 2
    input: {stage: previous}
    reduce:
      - join: {with: links, on: [page]}
      - group:
          by: [{page: target}]
          aggregate:
            rank: 0.15 + 0.85 * sum(rank)
    output: {path: ranks, format: mapfile}
input:
  format: jdbc
  url: jdbc:postgresql://db.example:5432/site
  user: reader
  password_env: SITE_PASSWORD
  query: select id, title from pages where title <> '$none'
  fields: {id: long, title: string}
map:
  - join: {with: ranks, on: {id: page}, type: left, prefix: page_}
  - select: [id, title, {score: page_rank * 100}]
output: {format: jdbc, url: "jdbc:sqlite:site.db", table: scores, mode: upsert, key: id}
