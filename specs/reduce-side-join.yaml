description: Joins two tables of any size in the shuffle, and totals the sales of each category.
stages:
  products:
    input:
      path: specs/data/products.csv
      format: csv
      fields:
        product_id: long
        category: string
input:
  path: specs/data/order-items.csv
  format: csv
  fields:
    product_id: long
    quantity: int
    price: decimal(8,2)
reduce:
  - join:
      with: products
      on: [product_id]
  - group:
      by: [category]
      aggregate:
        sales: sum(quantity * price)
output:
  path: out/reduce-side-join
  overwrite: true
tests:
  - name: leaves out what has no match on either side
    given:
      - {product_id: 1, quantity: 3, price: 0.10}
      - {product_id: 2, quantity: 1, price: 5}
      - {product_id: 9, quantity: 1, price: 100}
    given_stages:
      products: |
        product_id,category
        1,rigging
        2,rigging
        3,lighting
    expect:
      - {category: rigging, sales: 5.30}
