input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
output: {format: jdbc, url: "jdbc:sqlite:a.db", table: t, mode: upsert}
