description: TPC-H Q1, the pricing summary.
input:
  path: lineitem
  format: delimited
  separator: "|"
  fields:
    l_quantity: {at: 5, type: "decimal(15,2)"}
    l_extendedprice: {at: 6, type: "decimal(15,2)"}
    l_discount: {at: 7, type: "decimal(15,2)"}
    l_tax: {at: 8, type: "decimal(15,2)"}
    l_returnflag: {at: 9, type: string}
    l_linestatus: {at: 10, type: string}
    l_shipdate: {at: 11, type: date}
map:
  - filter: l_shipdate <= date '1998-09-02'
reduce:
  - group:
      by: [l_returnflag, l_linestatus]
      aggregate:
        sum_qty: sum(l_quantity)
        sum_base_price: sum(l_extendedprice)
        sum_disc_price: sum(l_extendedprice * (1 - l_discount))
        sum_charge: sum(l_extendedprice * (1 - l_discount) * (1 + l_tax))
        avg_qty: avg(l_quantity)
        avg_price: avg(l_extendedprice)
        avg_disc: avg(l_discount)
        count_order: count()
  - sort: [l_returnflag, l_linestatus]
output:
  path: out
