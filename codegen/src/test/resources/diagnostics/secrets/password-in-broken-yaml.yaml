input: {path: in.txt}
output:
  format: jdbc
  password: 'x' hunter2
