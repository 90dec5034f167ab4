description: Copies sales to a SequenceFile.
input:
  path: events
  format: key-value
  fields: {id: long, line: string}
output:
  path: out
  format: sequence
