description: Totals a web log by section and status.
input:
  path: requests
  format: regex
  pattern: '(\S+) \S+ \S+ \[([^\]]+)\] "\S+ /([a-z]+)/[^"]*" (\d+) (\d+) .*'
  fields: {visitor: string, time: string, section: string, status: int, size: long}
reduce:
  - group:
      by: [section, status]
      aggregate:
        requests: count()
        bytes: sum(size)
output:
  path: out
