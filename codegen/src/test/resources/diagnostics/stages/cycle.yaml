stages:
  a: {input: {stage: b}}
  b: {input: {stage: a}, output: {path: out}}
