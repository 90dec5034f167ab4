description: TPC-H Q12, shipping modes and order priority.
stages:
  late:
    input:
      path: lineitem
      format: delimited
      separator: "|"
      fields:
        l_orderkey: {at: 1, type: long}
        l_shipdate: {at: 11, type: date}
        l_commitdate: {at: 12, type: date}
        l_receiptdate: {at: 13, type: date}
        l_shipmode: {at: 15, type: string}
    map:
      - filter: l_shipmode in ('MAIL', 'SHIP')
      - filter: l_commitdate < l_receiptdate and l_shipdate < l_commitdate
      - filter: l_receiptdate >= date '1994-01-01' and l_receiptdate < date '1995-01-01'
      - select: [l_orderkey, l_shipmode]
input:
  path: orders
  format: delimited
  separator: "|"
  fields:
    o_orderkey: {at: 1, type: long}
    o_orderpriority: {at: 6, type: string}
map:
  - join:
      with: late
      on: {o_orderkey: l_orderkey}
reduce:
  - group:
      by: [l_shipmode]
      aggregate:
        high_line_count: count_if(o_orderpriority in ('1-URGENT', '2-HIGH'))
        low_line_count: count_if(o_orderpriority not in ('1-URGENT', '2-HIGH'))
  - sort: [l_shipmode]
output:
  path: out
