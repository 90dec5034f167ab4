description: Calls the list functions on each row.
input:
  path: words
map:
  - set:
      parts: split(line, ' ')
  - select:
      - count: size(parts)
      - last: parts[-1]
      - least: list_join(slice(list_sort(list_distinct(parts)), 1, 3), ' ')
      - found: list_contains(parts, 'ab')
output:
  path: out
