# Answers and labels are model-written.
snippet: string-interner
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    a struct that holds names in a map and a list, you can put and get
  covered: []
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Assigns a number to every unique string. Put the same string again and you get the number it already had. With get you go from the number back to the text.
  covered: [purpose, reuse, reverse]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    put looks in the hashmap first and returns the id if its there otherwise the id is just how long the vec is so 0 1 2 and so on btw is_empty is backwards it says true when theres stuff in it
  covered: [sequential, reuse]
  depth: []
  errors: []
  clarity: average
  bug: true
- id: a4
  lang: uk
  kind: regular
  text: |-
    Кожному унікальному рядку видається свій числовий id. Сам текст зберігається один раз, а мапа і вектор тримають Rc на нього. Видалення немає, тому пам'ять лише зростає.
  covered: [purpose, shared]
  depth: [grows]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    String interner, like a compiler's symbol table: each different name maps to one usize, so you compare ints instead of text. Repeats return the old id. Rc::clone only bumps a counter, so both collections point at the same bytes. You'd have to swap Rc for Arc to send it to another thread.
  covered: [purpose, reuse, shared]
  depth: [interning, arc]
  errors: []
  clarity: good
- id: a6
  lang: ru
  kind: good
  text: |-
    Таблица, где каждой новой строке присваивается номер, это просто её индекс в items. По номеру можно достать строку обратно, а для несуществующего номера вернётся None. В is_empty перепутано условие, должно быть len() == 0.
  covered: [purpose, sequential, reverse]
  depth: [unknown]
  errors: []
  clarity: good
  bug: true
- id: a7
  lang: en
  kind: perfect
  text: |-
    Names interns strings: each distinct one is represented by a small integer that is cheap to compare. put returns the known id if the text is already present. Otherwise the text is appended to the vector and its position becomes the id. get does the reverse lookup, returning None for an id out of range. The text is allocated once, and the map and vector each hold an Rc to it.
    An insert costs about one hash of the string, regardless of table size. Nothing is ever evicted, so memory keeps growing. One defect: is_empty answers the opposite question, as it returns len() > 0.
  covered: [purpose, reuse, sequential, reverse, shared]
  depth: [time, unknown, interning, grows]
  errors: []
  clarity: excellent
  bug: true
- id: a8
  lang: en
  kind: wrong
  text: |-
    Maps strings to numeric ids and back again. Every string is stored twice, one full copy in the map and another in the Vec. Nothing here is async or locked.
  covered: [purpose, reverse]
  depth: []
  errors:
  - Every string is stored twice, one full copy in the map and another in the Vec.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    if string already exist put give same id. for new string id is calculated from hash of the text. get with bad id give None. put return 0 when the insert is failed
  covered: [reuse]
  depth: [unknown]
  errors:
  - for new string id is calculated from hash of the text
  - put return 0 when the insert is failed
  clarity: average
- id: a10
  lang: en
  kind: wrong
  text: |-
    Hands out one id per unique name, using the next free index in items. The text is trimmed before the lookup, so " bob" and "bob" are the same entry. Default gives you a blank table to start with.
  covered: [purpose, sequential]
  depth: []
  errors:
  - The text is trimmed before the lookup, so " bob" and "bob" are the same entry.
  clarity: good
- id: a11
  lang: ru
  kind: wrong
  text: |-
    Заменяет строки на уникальные числовые идентификаторы, для повторной строки отдаёт прежний. Когда на строку больше никто не ссылается, она сама удаляется из таблицы.
  covered: [purpose, reuse]
  depth: []
  errors:
  - Когда на строку больше никто не ссылается, она сама удаляется из таблицы.
  clarity: good
- id: a12
  lang: en
  kind: pasted
  text: |-
    if let Some(&id) = self.index.get(text) { return id; } let id = self.items.len(); self.items.push(Rc::clone(&owned)); self.index.insert(owned, id);
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: b1
  lang: en
  kind: weak
  text: |-
    This struct contains a hash map and a vector. One method takes a string slice and another takes a number.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    Rc is used for something, and put has an if let in it. With get you can go from the number back to the text.
  covered: [reverse]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Numbers each different string: put "x", "y", "x", "X" and you get 0, 1, 0, 2, counting up for new ones while a repeat doesn't use up an id. The clone doesn't duplicate any text, both collections point at one refcounted allocation.
  covered: [purpose, reuse, sequential, shared]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Maps every unique string to a number. For a new string the number is picked at random. Putting the same text again returns the same number.
  covered: [purpose, reuse]
  depth: []
  errors:
  - For a new string the number is picked at random.
  clarity: good
- id: b5
  lang: uk
  kind: wrong
  text: |-
    Кожному унікальному рядку видає свій числовий id. За id можна отримати рядок назад. Регістр не враховується, тож Foo і foo матимуть один номер.
  covered: [purpose, reverse]
  depth: []
  errors:
  - Регістр не враховується, тож Foo і foo матимуть один номер.
  clarity: good
- id: b6
  lang: en
  kind: offtopic
  text: |-
    This is a trie used for autocomplete. Each node stores one character, and get returns all the words starting with a prefix. Tries are popular in search boxes.
  covered: []
  depth: []
  errors:
  - This is a trie used for autocomplete.
  - Each node stores one character, and get returns all the words starting with a prefix.
  clarity: good
