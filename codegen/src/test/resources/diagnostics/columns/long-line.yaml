input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - filter: city in ('Amsterdam', 'Barcelona', 'Copenhagen', 'Dublin', 'Edinburgh', 'Florence', 'Gothenburg', 'Helsinki', 'Istanbul', 'Jena', 'Krakow', 'Lisbon') and amout > 0
output: {path: out}
