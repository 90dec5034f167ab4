input: {path: in, format: org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat}
output: {path: out, format: SequenceFileOutputFormat}
