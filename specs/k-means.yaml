description: Moves each centre to the mean of its nearest points, in rounds, until none moves.
stages:
  points:
    input:
      path: specs/data/points.csv
      format: csv
      fields: {id: long, x: double, y: double}
  guesses:
    input:
      path: specs/data/centres.csv
      format: csv
      fields: {cluster: int, x: double, y: double}
  centres:
    repeat:
      from: guesses
      max: 50
      until: max(moved) < 0.001
    input:
      stage: points
    map:
      - join:
          with: previous
          type: cross
          prefix: centre_
      - set:
          distance: pow(x - centre_x, 2) + pow(y - centre_y, 2)
    reduce:
      - top:
          n: 1
          by: [distance]
          per: [id]
      - group:
          by:
            - cluster: centre_cluster
          aggregate:
            x: avg(x)
            y: avg(y)
            points: count()
            moved: abs(avg(x - centre_x)) + abs(avg(y - centre_y))
    output:
      path: out/k-means
      overwrite: true
      format: csv
      fields: [cluster, x, y, points]
tests:
  - name: finds two groups
    given_stages:
      points:
        - {id: 1, x: 0, y: 0}
        - {id: 2, x: 0, y: 2}
        - {id: 3, x: 10, y: 10}
      guesses:
        - {cluster: 1, x: 1, y: 1}
        - {cluster: 2, x: 7, y: 7}
    expect:
      - {cluster: 1, x: 0, y: 1, points: 2}
      - {cluster: 2, x: 10, y: 10, points: 1}
