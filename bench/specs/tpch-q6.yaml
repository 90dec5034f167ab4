description: TPC-H Q6, forecasting revenue change.
input:
  path: lineitem
  format: delimited
  separator: "|"
  fields:
    l_quantity: {at: 5, type: "decimal(15,2)"}
    l_extendedprice: {at: 6, type: "decimal(15,2)"}
    l_discount: {at: 7, type: "decimal(15,2)"}
    l_shipdate: {at: 11, type: date}
map:
  - filter: l_shipdate >= date '1994-01-01' and l_shipdate < date '1995-01-01'
  - filter: l_discount between 0.05 and 0.07 and l_quantity < 24
reduce:
  - group:
      aggregate:
        revenue: sum(l_extendedprice * l_discount)
output:
  path: out
