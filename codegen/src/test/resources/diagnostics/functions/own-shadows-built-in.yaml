functions:
  upper: {method: com.acme.Text.upper, args: [string], returns: string}
input: {path: in.txt}
output: {path: out}
