input: {path: in.txt}
output: {path: out}
---
input: {path: in.txt}
