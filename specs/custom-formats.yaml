description: Reads INI files with an InputFormat of our own, and writes through an OutputFormat that wraps another.
jars:
  - java/target/gallery.jar # build it first: mvn -f specs/java package
input:
  path: specs/data/contacts
  format: custom
  class: com.example.gallery.IniInputFormat
  fields:
    setting: string
    value: string
reduce:
  - sort: [setting]
output:
  path: out/custom-formats
  overwrite: true
  format: custom
  class: com.example.gallery.NumberedOutputFormat
tests:
  - name: puts each section's name before its keys
    given: |
      title = Crew
      ; a comment
      [mate]
      watch = a = b
    expect:
      - {setting: mate.watch, value: a = b}
      - {setting: title, value: Crew}
  - name: refuses a line that is no setting
    given: "[mate]\nwatch\n"
    expect_error: expected KEY = VALUE
