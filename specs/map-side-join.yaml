description: Names each ordered product from a small table that every mapper holds in memory.
stages:
  products:
    input:
      path: specs/data/products.csv
      format: csv
      fields:
        product_id: long
        product: string
input:
  path: specs/data/order-items.csv
  format: csv
  fields:
    order_id: long
    product_id: long
    quantity: int
map:
  - join:
      with: products
      on: [product_id]
      type: left
output:
  path: out/map-side-join
  overwrite: true
  format: csv
  fields: [order_id, product, quantity]
tests:
  - name: keeps an item whose product is unknown
    given:
      - {order_id: 1, product_id: 7, quantity: 2}
      - {order_id: 1, product_id: 8, quantity: 1}
    given_stages:
      products:
        - {product_id: 7, product: Oar}
    expect:
      - {order_id: 1, product: Oar, quantity: 2}
      - {order_id: 1, product: null, quantity: 1}
