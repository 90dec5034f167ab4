description: Cuts lines at a chosen separator, as KeyValueTextInputFormat does, and counts each key.
input:
  path: specs/data/loans.txt
  format: key-value
  separator: "::"
reduce:
  - group:
      by: [key]
      aggregate:
        loans: count()
output:
  path: out/count-by-key
  overwrite: true
tests:
  - name: cuts at the first separator only
    given: |
      poetry::Odes::Volume 2
      poetry
      maps:old::Coasts
    expect:
      - {key: "maps:old", loans: 1}
      - {key: poetry, loans: 2}
