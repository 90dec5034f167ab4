input: {path: in.txt}
output: {path: out}
hadoop:
  fs.s3a.secret.key: hunter2
  fs.s3a.secret.key: hunter2
