# Answers and labels are model-written.
snippet: pick-object-keys
answers:
- id: a1
  lang: en
  kind: wrong
  text: |-
    It copies every property except the listed ones. The source isn't changed.
  covered: [new-object]
  depth: []
  errors:
  - |-
    It copies every property except the listed ones.
- id: a2
  lang: en
  kind: wrong
  text: |-
    Picks the named properties into a new object. Both null and undefined values are skipped.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Both null and undefined values are skipped.
- id: a3
  lang: en
  kind: wrong
  text: |-
    Undefined values are left out. Any string compiles as a name, even one that's not a key of T.
  covered: [skips-undefined]
  depth: []
  errors:
  - |-
    Any string compiles as a name, even one that's not a key of T.
- id: a4
  lang: ru
  kind: wrong
  text: |-
    Компилятор пропустит только ключи типа T. Вложенные объекты копируются глубоко.
  covered: [checked-keys]
  depth: []
  errors:
  - |-
    Вложенные объекты копируются глубоко.
- id: a5
  lang: en
  kind: wrong
  text: |-
    copies just the keys you list. they are deleted from source as it goes. with no names you get the whole object
  covered: [purpose]
  depth: []
  errors:
  - |-
    they are deleted from source as it goes.
  - |-
    with no names you get the whole object
- id: a6
  lang: en
  kind: wrong
  text: |-
    A property that is undefined is omitted. If you later assign to source, the result shows the new value.
  covered: [skips-undefined]
  depth: []
  errors:
  - |-
    If you later assign to source, the result shows the new value.
- id: a7
  lang: uk
  kind: wrong
  text: |-
    Вихідний об'єкт не змінюється. Успадковані від прототипу властивості не копіюються.
  covered: [new-object]
  depth: []
  errors:
  - |-
    Успадковані від прототипу властивості не копіюються.
- id: a8
  lang: en
  kind: wrong
  text: |-
    It takes only the requested fields from an object. The result is frozen before being returned.
  covered: [purpose]
  depth: []
  errors:
  - |-
    The result is frozen before being returned.
- id: a9
  lang: ru
  kind: wrong
  text: |-
    Работает за O(k) по числу имён. Каждое имя сначала проверяется через hasOwnProperty.
  covered: []
  depth: [linear]
  errors:
  - |-
    Каждое имя сначала проверяется через hasOwnProperty.
- id: a10
  lang: en
  kind: regular
  text: |-
    Only undefined is left out. null, 0 and false are not skipped, they get copied.
  covered: [skips-undefined]
  depth: [falsy-kept]
  errors: []
- id: a11
  lang: en
  kind: regular
  text: |-
    Copies just the listed keys, which the compiler checks against the object's type, and leaves the source alone. Listing a name twice does no harm.
  covered: [purpose, checked-keys, new-object]
  depth: []
  errors: []
- id: a12
  lang: en
  kind: weak
  text: |-
    Despite the name it isn't a live view, reassigning a source property later has no effect. Inherited properties are read too.
  covered: []
  depth: []
  errors: []
- id: a13
  lang: ru
  kind: weak
  text: |-
    Глубокого копирования нет, вложенные объекты общие с исходным. Возвращается объект, а не массив значений.
  covered: []
  depth: [shallow]
  errors: []
- id: a14
  lang: en
  kind: weak
  text: |-
    an empty names list doesnt give you everything, it gives {}. the names array is never modified
  covered: []
  depth: [no-names]
  errors: []
- id: b1
  lang: en
  kind: weak
  text: |-
    This generic function accepts an object and an array. It loops over the array and returns something.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    It has keyof in the signature and some check about undefined. The object you pass in isn't touched.
  covered: [new-object]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Gives you an object with nothing but the fields you named, and the original loses none. Asking for x and y from {x: null, y: undefined, z: 5} yields {x: null}: null isn't filtered, undefined is.
  covered: [purpose, skips-undefined, new-object]
  depth: [falsy-kept]
  errors: []
  clarity: good
- id: b4
  lang: ru
  kind: wrong
  text: |-
    Копирует из объекта только перечисленные поля. Несуществующий ключ компилятор не пропустит. Если значение undefined, вместо него записывается пустая строка.
  covered: [purpose, checked-keys]
  depth: []
  errors:
  - Если значение undefined, вместо него записывается пустая строка.
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    Like lodash pick, grabs just the requested fields. If you reassign one of them on the original afterwards, the returned object shows the new value too. Undefined ones are omitted.
  covered: [purpose, skips-undefined]
  depth: []
  errors:
  - If you reassign one of them on the original afterwards, the returned object shows the new value too.
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    Properties whose value is zero are left out. It builds a subset of an object from the keys you list, without mutating the original.
  covered: [purpose, new-object]
  depth: []
  errors:
  - Properties whose value is zero are left out.
  clarity: good
