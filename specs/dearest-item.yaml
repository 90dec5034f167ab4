description: Finds the dearest item of each order, which by hand takes a grouping comparator.
input:
  path: specs/data/order-items.csv
  format: csv
  fields:
    order_id: long
    product_id: long
    price: decimal(8,2)
reduce:
  - top:
      n: 1
      by: [price desc]
      per: [order_id]
output:
  path: out/dearest-item
  overwrite: true
  format: csv
tests:
  - name: compares prices as numbers
    given: |
      order_id,product_id,price
      1,7,9.50
      2,7,9.50
      1,8,10
    expect:
      - {order_id: 1, product_id: 8, price: 10.00}
      - {order_id: 2, product_id: 7, price: 9.5}
