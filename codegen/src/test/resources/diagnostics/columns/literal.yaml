input:
  path: sales.csv
  format: csv
  fields: {city: string, amount: int, day: date}
map:
  - set:
      size: |
        case when amount > 9 then 'big'

             when amout > 3 then 'fair'
        end
output: {path: out}
