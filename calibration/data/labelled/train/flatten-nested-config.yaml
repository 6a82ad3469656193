# Answers and labels are model-written.
snippet: flatten-nested-config
answers:
- id: a1
  lang: en
  kind: wrong
  text: |-
    Flattens a nested document to one map of path to value. Keys of nested maps are joined with slashes.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Keys of nested maps are joined with slashes.
- id: a2
  lang: en
  kind: wrong
  text: |-
    It recurses into inner maps and glues the keys with a dot. Array items get their position in brackets, starting at [1].
  covered: [maps]
  depth: []
  errors:
  - |-
    Array items get their position in brackets, starting at [1].
- id: a3
  lang: en
  kind: wrong
  text: |-
    Leaves are turned into strings before being stored. Slice elements get [i] appended to the path.
  covered: [lists]
  depth: []
  errors:
  - |-
    Leaves are turned into strings before being stored.
- id: a4
  lang: ru
  kind: wrong
  text: |-
    Разворачивает вложенный конфиг в плоскую мапу с путями в ключах. Пустая вложенная мапа попадает в результат со значением nil.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Пустая вложенная мапа попадает в результат со значением nil.
- id: a5
  lang: en
  kind: wrong
  text: |-
    anything that isnt a map or list is saved as is. walk returns its own map each time and the parent merges it. its quadratic in the number of nodes
  covered: [leaves]
  depth: []
  errors:
  - |-
    walk returns its own map each time and the parent merges it.
  - |-
    its quadratic in the number of nodes
- id: a6
  lang: en
  kind: wrong
  text: |-
    Nested maps are walked recursively to make names like db.host. The parent db gets its own entry too, holding the whole submap.
  covered: [maps]
  depth: []
  errors:
  - |-
    The parent db gets its own entry too, holding the whole submap.
- id: a7
  lang: uk
  kind: wrong
  text: |-
    walk це замикання, яке пише в одну спільну мапу out. Вихідний doc при цьому перезаписується пласкими ключами.
  covered: [shared]
  depth: []
  errors:
  - |-
    Вихідний doc при цьому перезаписується пласкими ключами.
- id: a8
  lang: en
  kind: wrong
  text: |-
    It makes a flat path-to-value map from nested data. The keys are sorted alphabetically before they are visited.
  covered: [purpose]
  depth: []
  errors:
  - |-
    The keys are sorted alphabetically before they are visited.
- id: a9
  lang: ru
  kind: wrong
  text: |-
    Элементы списка получают индекс в квадратных скобках. Уже посещённые мапы запоминаются, чтобы не зациклиться.
  covered: [lists]
  depth: []
  errors:
  - |-
    Уже посещённые мапы запоминаются, чтобы не зациклиться.
- id: a10
  lang: en
  kind: weak
  text: |-
    A []string is not expanded, since only []any matches that case. The input document is just read.
  covered: []
  depth: []
  errors: []
- id: a11
  lang: en
  kind: regular
  text: |-
    Flattens the tree into one map keyed by path, recursing with dots for map keys and [i] for list positions. Top-level keys have no leading dot.
  covered: [purpose, maps, lists]
  depth: []
  errors: []
- id: a12
  lang: en
  kind: weak
  text: |-
    Dots inside keys are not escaped, so "a.b" can collide with a nested b and one overwrites the other. No error is reported for that.
  covered: []
  depth: [dots]
  errors: []
- id: a13
  lang: ru
  kind: weak
  text: |-
    Листья в строки не превращаются, они кладутся в out как есть. Порядок обхода ключей не определён.
  covered: [leaves]
  depth: []
  errors: []
- id: a14
  lang: en
  kind: weak
  text: |-
    an empty nested map isnt stored as a leaf, it just disappears. a nil value does get an entry though
  covered: []
  depth: [empty]
  errors: []
- id: b1
  lang: en
  kind: weak
  text: |-
    It is a Go function that takes a map and returns a map. There is a type switch inside.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    Turns a nested config into a flat map from path to value. Slices have their own case and there's a default case too. walk is a closure writing everything into the same out map.
  covered: [purpose, shared]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    You end up with one flat path-to-value table, and the original doc isn't touched. It digs through inner maps at any depth, giving app.log.level, while the third item of ports becomes ports[2]. Everything else, even a []string, isn't opened up or converted, just stored.
  covered: [purpose, maps, lists, leaves]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    The recursion stops at depth three and anything deeper is dropped. It flattens a config tree to a single map of paths. Array items get [i] added to the name.
  covered: [purpose, lists]
  depth: []
  errors:
  - "The recursion stops at depth three and anything deeper is dropped."
  clarity: good
- id: b5
  lang: uk
  kind: wrong
  text: |-
    Робить із вкладеного конфіга пласку мапу зі шляхами в ключах. Рекурсивно заходить у вкладені мапи та з'єднує ключі крапкою. Проміжні об'єкти теж потрапляють у результат під власним ключем.
  covered: [purpose, maps]
  depth: []
  errors:
  - "Проміжні об'єкти теж потрапляють у результат під власним ключем."
  clarity: good
- id: b6
  lang: en
  kind: offtopic
  text: |-
    This loads a YAML config file from disk and overrides its settings with environment variables. It returns an error if a required key is missing.
  covered: []
  depth: []
  errors:
  - "This loads a YAML config file from disk and overrides its settings with environment variables."
  - "It returns an error if a required key is missing."
  clarity: good
