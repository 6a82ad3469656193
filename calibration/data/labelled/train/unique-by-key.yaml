# Answers and labels are model-written.
snippet: unique-by-key
answers:
- id: a1
  lang: en
  kind: wrong
  text: |-
    Removes duplicates from an array. Of the items sharing a key, the last one is kept.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Of the items sharing a key, the last one is kept.
- id: a2
  lang: en
  kind: wrong
  text: |-
    A Set tracks the keys already met. The filter keeps a record when its key is already in there.
  covered: [seen-set]
  depth: []
  errors:
  - |-
    The filter keeps a record when its key is already in there.
- id: a3
  lang: en
  kind: wrong
  text: |-
    label gives the key that records are compared by. Duplicates are spliced out of the original array.
  covered: [key-function]
  depth: []
  errors:
  - |-
    Duplicates are spliced out of the original array.
- id: a4
  lang: ru
  kind: wrong
  text: |-
    Из одинаковых остаётся первый. Возвращается массив ключей, а не самих записей.
  covered: [first-wins]
  depth: []
  errors:
  - |-
    Возвращается массив ключей, а не самих записей.
- id: a5
  lang: en
  kind: wrong
  text: |-
    the input isnt touched. two objects with the same fields count as one by default. its O(n^2) because has scans the set
  covered: [new-array]
  depth: []
  errors:
  - |-
    two objects with the same fields count as one by default.
  - |-
    its O(n^2) because has scans the set
- id: a6
  lang: en
  kind: wrong
  text: |-
    Dedupes a list. It only works if equal items are next to each other, so sort beforehand.
  covered: [purpose]
  depth: []
  errors:
  - |-
    It only works if equal items are next to each other, so sort beforehand.
- id: a7
  lang: uk
  kind: wrong
  text: |-
    Уже бачені ключі зберігаються в Set. Вони лишаються там і для наступних викликів функції.
  covered: [seen-set]
  depth: []
  errors:
  - |-
    Вони лишаються там і для наступних викликів функції.
- id: a8
  lang: en
  kind: wrong
  text: |-
    A callback decides the comparison key. Records whose key is null are thrown out before the check.
  covered: [key-function]
  depth: []
  errors:
  - |-
    Records whose key is null are thrown out before the check.
- id: a9
  lang: ru
  kind: wrong
  text: |-
    Убирает повторы из списка. Поля дубликатов сливаются в оставшуюся запись.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Поля дубликатов сливаются в оставшуюся запись.
- id: a10
  lang: en
  kind: weak
  text: |-
    The input doesn't have to be sorted and the result isn't sorted either. Original order is preserved.
  covered: []
  depth: []
  errors: []
- id: a11
  lang: en
  kind: regular
  text: |-
    Drops duplicates by keeping a Set of seen keys, so only the first record per key survives. Every call starts with an empty Set.
  covered: [purpose, seen-set, first-wins]
  depth: []
  errors: []
- id: a12
  lang: en
  kind: weak
  text: |-
    Two objects that look alike are not duplicates by default, as they're compared by reference. 1 and "1" are different too.
  covered: []
  depth: [object-keys]
  errors: []
- id: a13
  lang: ru
  kind: regular
  text: |-
    Ключ для сравнения считает колбэк, а исходный массив не меняется. Без колбэка ключом служит сам элемент.
  covered: [key-function, new-array]
  depth: []
  errors: []
- id: a14
  lang: en
  kind: weak
  text: |-
    later items with the same key dont replace the first one, they get dropped. label is called once per record
  covered: [first-wins]
  depth: []
  errors: []
- id: b1
  lang: en
  kind: weak
  text: |-
    The function takes an array and an optional function. It calls filter and returns the result.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    It creates a Set and there's a label parameter with a default. The array you passed stays the same.
  covered: [new-array]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Dedupes by whatever key your callback returns. Keyed on length, ["bb","a","cc"] gives ["bb","a"]: a later match never displaces the earlier one. Repeats needn't be adjacent, and the original array loses nothing.
  covered: [purpose, first-wins, key-function, new-array]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Gets rid of duplicate records. When two share a key, their fields are merged into one record. Keys already met are tracked in a Set.
  covered: [purpose, seen-set]
  depth: []
  errors:
  - When two share a key, their fields are merged into one record.
  clarity: good
- id: b5
  lang: ru
  kind: wrong
  text: |-
    Убирает повторы из массива, ключ для сравнения вычисляет колбэк label. Если вызвать thin ещё раз, элементы из прошлого вызова тоже будут считаться повторами.
  covered: [purpose, key-function]
  depth: []
  errors:
  - Если вызвать thin ещё раз, элементы из прошлого вызова тоже будут считаться повторами.
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    The second item with each key is the one kept. It's a uniq function that drops repeats from a list, and it doesn't mutate the input.
  covered: [purpose, new-array]
  depth: []
  errors:
  - The second item with each key is the one kept.
  clarity: good
