description: Finds everyone's grandparents by joining a table of children and parents with itself.
stages:
  family:
    input:
      path: specs/data/parents.txt
      format: delimited
      separator: whitespace
      header: true
      fields:
        child: string
        parent: string
input:
  stage: family
reduce:
  - join:
      with: family
      on: {parent: child}
      prefix: grand
  - select:
      - grandchild: child
      - grandparent
output:
  path: out/grandparents
  overwrite: true
  header: true
tests:
  - name: goes up exactly two generations
    given_stages:
      family: |
        child parent
        Ada Bo
        Bo Cy
        Bo Di
        Cy Ed
    expect:
      - {grandchild: Ada, grandparent: Cy}
      - {grandchild: Ada, grandparent: Di}
      - {grandchild: Bo, grandparent: Ed}
