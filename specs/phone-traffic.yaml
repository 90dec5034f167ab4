description: Totals each phone's traffic, with a part file for each prefix and the heaviest users first.
input:
  path: specs/data/phone-traffic.txt
  format: delimited
  fields:
    phone: {at: 2}
    sent: {type: long, at: 4}
    received: {type: long, at: 5}
reduce:
  - group:
      by: [phone]
      aggregate:
        up: sum(sent)
        down: sum(received)
        total: sum(sent) + sum(received)
  - partition:
      count: 5
      to: >
        case left(phone, 3)
          when '136' then 0
          when '137' then 1
          when '138' then 2
          when '139' then 3
          else 4
        end
      sort: [total desc]
output:
  path: out/phone-traffic
  overwrite: true
tests:
  - name: adds up both directions
    given:
      - {phone: "13655500101", sent: 10, received: 200}
      - {phone: "15055500105", sent: 5, received: 0}
      - {phone: "13655500101", sent: 1, received: 20}
    expect:
      - {phone: "13655500101", up: 11, down: 220, total: 231}
      - {phone: "15055500105", up: 5, down: 0, total: 5}
