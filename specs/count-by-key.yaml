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
