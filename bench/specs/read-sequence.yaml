description: Reads the keys and values of a SequenceFile.
input:
  path: events_sequence
  format: sequence
  fields: {id: long, line: string}
reduce:
  - group:
      aggregate:
        total: sum(id)
        last: max(line)
output:
  path: out
