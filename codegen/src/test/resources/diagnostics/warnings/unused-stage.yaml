stages:
  cities:
    input: {path: cities.csv, format: csv, fields: {city: string, people: long}}
input: {path: in.txt}
output: {path: out}
