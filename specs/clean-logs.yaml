description: Cleans a web log into pages and errors, counts statuses, and sets damaged lines aside.
input:
  path: specs/data/*.log
  format: regex
  pattern: '(\S+) \S+ \S+ \[([^\]]+)\] "\S+ (\S+) [^"]*" (\d+) (\S+)'
  fields:
    visitor: string
    time: {type: timestamp, pattern: "dd/MMM/yyyy:HH:mm:ss Z"}
    url: string
    status: int
    size: {type: long, nulls: ["-"]}
map:
  - check: status between 100 and 599
  - counter:
      name: "status.{status}"
  - set:
      url: split_part(url, '?', 1)
  - filter: not matches(url, '\.(css|js|png)$')
output:
  - name: pages
    when: status < 400
    path: out/clean-logs/pages
    overwrite: true
    format: jsonl
  - name: errors
    when: status >= 400
    fields: [time, url, status]
    path: out/clean-logs/errors
    overwrite: true
    format: csv
bad_records:
  action: skip
  max: 10
  path: out/clean-logs/damaged
tests:
  - name: parts pages from errors, and skips what is damaged
    given: |
      192.0.2.1 - - [02/Mar/2026:10:00:00 +0100] "GET /a?b=c HTTP/1.1" 304 -
      192.0.2.1 - - [02/Mar/2026:10:00:01 +0100] "GET /a.css HTTP/1.1" 200 10
      192.0.2.1 - - [02/Mar/2026:10:00:02 +0100] "GET /gone HTTP/1.1" 404 10
      192.0.2.1 - - [02/Mar/2026:10:00:03 +0100] "GET /odd HTTP/1.1" 42 10
      half a line
    expect:
      pages:
        - {visitor: 192.0.2.1, time: "2026-03-02 09:00:00", url: /a, status: 304, size: null}
      errors:
        - {time: "2026-03-02 09:00:02", url: /gone, status: 404}
    expect_bad: 2
