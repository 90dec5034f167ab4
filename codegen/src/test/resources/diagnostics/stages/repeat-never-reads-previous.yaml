stages:
  cities:
    input: {path: cities.csv, format: csv, fields: {city: string, people: long}}
  rounds:
    repeat: {from: cities, max: 3}
    input: {stage: cities}
    output: {path: out}
