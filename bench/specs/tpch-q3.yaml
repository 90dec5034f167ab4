description: TPC-H Q3, shipping priority.
stages:
  customers:
    input:
      path: customer
      format: delimited
      separator: "|"
      fields:
        c_custkey: {at: 1, type: long}
        c_mktsegment: {at: 7, type: string}
    map:
      - filter: c_mktsegment = 'BUILDING'
  orders:
    input:
      path: orders
      format: delimited
      separator: "|"
      fields:
        o_orderkey: {at: 1, type: long}
        o_custkey: {at: 2, type: long}
        o_orderdate: {at: 5, type: date}
        o_shippriority: {at: 8, type: int}
    map:
      - filter: o_orderdate < date '1995-03-15'
      - join:
          with: customers
          on: {o_custkey: c_custkey}
          type: semi
      - select: [o_orderkey, o_orderdate, o_shippriority]
input:
  path: lineitem
  format: delimited
  separator: "|"
  fields:
    l_orderkey: {at: 1, type: long}
    l_extendedprice: {at: 6, type: "decimal(15,2)"}
    l_discount: {at: 7, type: "decimal(15,2)"}
    l_shipdate: {at: 11, type: date}
map:
  - filter: l_shipdate > date '1995-03-15'
  - join:
      with: orders
      on: {l_orderkey: o_orderkey}
reduce:
  - group:
      by: [l_orderkey, o_orderdate, o_shippriority]
      aggregate:
        revenue: sum(l_extendedprice * (1 - l_discount))
  - sort: [revenue desc, o_orderdate]
  - limit: 10
output:
  path: out
  fields: [l_orderkey, revenue, o_orderdate, o_shippriority]
