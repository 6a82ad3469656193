# Answers and labels are model-written.
snippet: settings-file-reader
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    reads a config with name=value on each line into a map kind of like a properties file
  covered: [purpose]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Loads key=value settings into a Map. # comments and empty lines are passed over. Any other line that has no = gives an IOException telling you which line it was. There's no support for [sections].
  covered: [purpose, skip, malformed]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    reader is in try-with-resources so it will be closed in any case, also on error. each line is splitted by = and both sides is stripped from spaces. but if password have = inside, only piece before it is saved, the rest is lost
  covered: [trim, closes]
  depth: []
  errors: []
  clarity: average
  bug: true
- id: a4
  lang: ru
  kind: regular
  text: |-
    Парсер простого конфига вида ключ=значение, на выходе мапа. Пустые строки и комментарии с решёткой пропускаются. Если ключ встретился дважды, останется последнее значение. Все значения остаются строками.
  covered: [purpose, skip]
  depth: [duplicate]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Builds a map from key=value text, trimming both halves. A line missing the = aborts with its line number, and then you get nothing at all, not half a config. The try block closes the reader whether or not that happens. That closes the Reader you passed in too, so don't plan on using it again.
  covered: [purpose, trim, malformed, closes]
  depth: [all-or-nothing, ownership]
  errors: []
  clarity: good
- id: a6
  lang: uk
  kind: good
  text: |-
    Читає налаштування ключ=значення в мапу за лінійний час. Порожні рядки й ті, що починаються з #, ігнорує. Пробіли навколо ключа та значення обрізає. Рядок без = дає IOException з номером рядка. Є підступ: split ріже по всіх =, тож із token=abc== вийде просто abc. Треба було ліміт 2.
  covered: [purpose, skip, trim, malformed]
  depth: [linear]
  errors: []
  clarity: good
  bug: true
- id: a7
  lang: en
  kind: perfect
  text: |-
    load parses key=value lines into a map that keeps file order. It ignores blank lines and # comments, and strips whitespace from each key and value. A line with no = raises an IOException citing the line number, so a caller gets the whole configuration or none of it. With x=1 followed by x=2, x ends up as 2. The cost is O(n) in the input size.

    try-with-resources closes the stream on success and on failure, more concisely than finally would. The caller's Reader is unusable afterwards.

    I see one bug: a=b=c stores just "b", because everything after the second = is discarded.
  covered: [purpose, skip, trim, malformed, closes]
  depth: [linear, duplicate, all-or-nothing, finally, ownership]
  errors: []
  clarity: excellent
  bug: true
- id: a8
  lang: en
  kind: wrong
  text: |-
    Parses a key=value file into a map, skipping comments and blanks and trimming keys and values. Lines that don't have an equals sign are quietly ignored as well.
  covered: [purpose, skip, trim]
  depth: []
  errors:
  - Lines that don't have an equals sign are quietly ignored as well.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    makes a map from key=value lines and throws with the line number if theres no = nobody closes the reader so it leaks the keys get lowercased
  covered: [purpose, malformed]
  depth: []
  errors:
  - nobody closes the reader so it leaks
  - the keys get lowercased
  clarity: average
- id: a10
  lang: ru
  kind: wrong
  text: |-
    Читает пары ключ=значение в мапу, пустые строки и комментарии пропускает. Ридер закроется сам, даже при исключении. Счётчик number учитывает только строки с настройками, комментарии в нумерацию не входят.
  covered: [purpose, closes, skip]
  depth: []
  errors:
  - Счётчик number учитывает только строки с настройками, комментарии в нумерацию не входят.
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    A settings loader, key=value to Map, with spaces around both removed. If a key shows up twice the earlier value is kept. Values containing = get truncated there, which will break URLs with query strings.
  covered: [purpose, trim]
  depth: []
  errors:
  - If a key shows up twice the earlier value is kept.
  clarity: good
  bug: true
- id: a12
  lang: en
  kind: salad
  text: |-
    BufferedReader, try-with-resources, parsing, key value, comments, trim, split, IOException, LinkedHashMap, line number, O(n)
  covered: []
  depth: []
  errors: []
  clarity: unreadable
