source: {path: in.txt}
mapper:
  - where: line != ''
sink: {path: out}
