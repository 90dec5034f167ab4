name: every-expression
description: 2027
params:
  least: {type: int, default: 3}
  day: {default: monday, description: The folder to read.}
functions:
  stem: {method: com.acme.Text.stem, args: [string], returns: string}
jars: [lib/text.jar]
hadoop: {mapreduce.map.memory.mb: 2048, mapreduce.map.speculative: false}
java_package: com.acme.jobs
bad_records: {action: skip, max: 1%, path: rejected}
input:
  path: sales/${day}/*.csv
  format: csv
  nulls: [NULL, +9999, ~, ""]
  split: {size: 64MB, combine: true}
  fields:
    city: string
    unit price: decimal(8,2)
    数量: int
    date: {type: date, pattern: dd/MM/yyyy, from: Sold on}
    order: long
map:
  - filter: 数量 between $least and 100 and city not in ('Oslo', 'Rome') and date >= date '2020-01-01'
  - check: city like '%a%' or city is not null  # it's a comment
  - set:
      total: "`unit price` * 数量"
      label: "'#' || lpad(cast(order as string), 8, '0')"
      size: >-
        case when total > 100 then 'big'
             when total > 10 then 'fair' else 'small' end
      sizes: [1, 2]
      first: split(city, e'\t')[-1]
      digits: regex_extract(stem(city), '(\d+)\t', 1)
      share: try(round(total / nullif(数量, 0), 2))
      latest: greatest(date, date + 1, null)
      flag: true
      nothing: null
      shown: format('%.2f', coalesce(share, 0.5))
      quoted: 'upper(city)'
      kind: "case when true then 1 end"
  - explode:
      word: words(_record)
  - counter: {name: "size.{size}", when: flag}
  - drop: [order]
output:
  - path: out/all
    format: csv
    header: False
    route:
      - when: length(word) < 5
        to: short
      - to: "by-size/{size}/part"
  - {name: big, path: out/big, format: parquet, when: total > 100, fields: [city, total]}
