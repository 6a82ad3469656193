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
  clarity: good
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
  clarity: good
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
  clarity: good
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
  clarity: good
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
  clarity: average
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
  clarity: good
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
  clarity: good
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
  clarity: good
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
  clarity: good
- id: a10
  lang: en
  kind: weak
  text: |-
    A []string is not expanded, since only []any matches that case. The input document is just read.
  covered: []
  depth: []
  errors: []
  clarity: good
- id: a11
  lang: en
  kind: regular
  text: |-
    Flattens the tree into one map keyed by path, recursing with dots for map keys and [i] for list positions. Top-level keys have no leading dot.
  covered: [purpose, maps, lists]
  depth: []
  errors: []
  clarity: good
- id: a12
  lang: en
  kind: weak
  text: |-
    Dots inside keys are not escaped, so "a.b" can collide with a nested b and one overwrites the other. No error is reported for that.
  covered: []
  depth: [dots]
  errors: []
  clarity: good
- id: a13
  lang: ru
  kind: weak
  text: |-
    Листья в строки не превращаются, они кладутся в out как есть. Порядок обхода ключей не определён.
  covered: [leaves]
  depth: []
  errors: []
  clarity: good
- id: a14
  lang: en
  kind: weak
  text: |-
    an empty nested map isnt stored as a leaf, it just disappears. a nil value does get an entry though
  covered: []
  depth: [empty]
  errors: []
  clarity: average
