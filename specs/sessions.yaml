description: Cuts each visitor's requests into sessions wherever they pause, and sums up each session.
params:
  pause:
    type: int
    default: 1800
    description: A longer silence than this many seconds ends a session.
input:
  path: specs/data/access.log
  format: regex
  pattern: '(\S+) \S+ \S+ \[([^\]]+)\] .*'
  fields:
    visitor: string
    time: {type: timestamp, pattern: "dd/MMM/yyyy:HH:mm:ss Z"}
reduce:
  - window:
      per: [visitor]
      order: [time]
      set:
        silence: epoch(time) - epoch(lag(time))
        session: count_if(silence is null or silence > $pause)
  - group:
      by: [visitor, session]
      aggregate:
        start: min(time)
        seconds: epoch(max(time)) - epoch(min(time))
        requests: count()
output:
  path: out/sessions
  overwrite: true
  format: csv
tests:
  - name: only a longer pause starts a new session
    params:
      pause: 60
    given:
      - {visitor: a, time: "2026-03-02 09:02:01"}
      - {visitor: b, time: "2026-03-02 09:01:30"}
      - {visitor: a, time: "2026-03-02 09:00:00"}
      - {visitor: a, time: "2026-03-02 09:01:00"}
    expect:
      - {visitor: a, session: 1, start: "2026-03-02 09:00:00", seconds: 60, requests: 2}
      - {visitor: a, session: 2, start: "2026-03-02 09:02:01", seconds: 0, requests: 1}
      - {visitor: b, session: 1, start: "2026-03-02 09:01:30", seconds: 0, requests: 1}
