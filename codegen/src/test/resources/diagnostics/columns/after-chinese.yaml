input:
  path: 销售.csv
  format: csv
  fields: {城市: string, 销售金额: int}
map:
  - filter: 城市 = '北京' and 销售金 > 0
output: {path: out}
