# Answers and labels are model-written.
snippet: character-runs
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    goes over the text and builds up some list of tuples, theres a match with a guard in it
  covered: []
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Basic RLE, so "aaab" comes out as [('a',3),('b',1)]. When the letter switches we open another pair starting at one. The input itself is not modified.
  covered: [purpose, new-entry]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    for every ch it peeks at the tail of out and only there if that holds the same letter n goes up by one if not it pushes ch with 1 and at the end out is returned
  covered: [compare-last, increment, new-entry]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: regular
  text: |-
    Сжимает строку: подряд идущие одинаковые символы схлопываются в пару «символ, сколько раз». Это не частотный словарь, если буква встретится позже ещё раз, у неё будет своя отдельная пара. Работает за линию.
  covered: [purpose]
  depth: [separate-runs, time]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    - collapses streaks of one letter into (letter, length)
    - streak continues: bump the counter in place through the &mut
    - streak broken: append a pair with 1
    - chars() means é or ж is a single element and not two bytes
    - "" just gives []
    There is no unwrap so I don't see how it can panic.
  covered: [purpose, increment, new-entry]
  depth: [empty, unicode]
  errors: []
  clarity: good
- id: a6
  lang: uk
  kind: good
  text: |-
    Це кодування довжин серій. Кожен символ звіряємо лише з останньою парою у векторі. Збігся, то її лічильник зростає на одиницю. Прохід один, O(n). До речі, якщо повторів немає, результат займе більше пам'яті, ніж сам рядок.
  covered: [purpose, compare-last, increment]
  depth: [time, growth]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    This is run-length encoding: the text becomes a list of characters, each with the number of times it repeats in a row. For every character we look only at the pair added last. If it holds the same character, its counter goes up by one. Otherwise we append a fresh pair whose counter is 1.
    Because of that, "xxyx" has two separate x pairs. Empty text yields an empty Vec. It walks code points, not bytes, so Cyrillic is fine. Time is linear, but for text like "abcdef" the result is far larger than the original.
  covered: [purpose, compare-last, increment, new-entry]
  depth: [time, empty, separate-runs, unicode, growth]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    This tallies the total number of occurrences of each letter, so "banana" ends up with a single pair for a with 3. If the letter is the same as the one before, the number in the last pair is incremented. Runs in linear time.
  covered: [increment]
  depth: [time]
  errors:
  - This tallies the total number of occurrences of each letter, so "banana" ends up with a single pair for a with 3.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    it is compress the string by run lenght. take last element of vector and compare with current char. when they not same it add new pair with zero. in the end vector is sorted by the count
  covered: [purpose, compare-last]
  depth: []
  errors:
  - when they not same it add new pair with zero
  - in the end vector is sorted by the count
  clarity: average
- id: a10
  lang: en
  kind: wrong
  text: |-
    Groups consecutive identical chars and records how long each group is. The very first character is lost, because last_mut gives None at that point. Any char unlike its predecessor gets its own tuple with a 1. It works on whole Unicode chars rather than raw bytes.
  covered: [purpose, new-entry]
  depth: [unicode]
  errors:
  - The very first character is lost, because last_mut gives None at that point.
  clarity: good
- id: a11
  lang: ru
  kind: wrong
  text: |-
    Обычный RLE. Пока символ повторяется, увеличиваем счётчик у последней пары. На выходе получается строка вида "a3b2". Исходный текст не трогаем.
  covered: [purpose, increment]
  depth: []
  errors:
  - На выходе получается строка вида "a3b2".
  clarity: good
- id: a12
  lang: en
  kind: salad
  text: |-
    run length char count vector last_mut match guard push unicode linear empty string
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: b1
  lang: en
  kind: weak
  text: |-
    The function takes a string slice and returns a vector of tuples. There is a match expression inside a for loop.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: uk
  kind: weak
  text: |-
    Тут є якесь порівняння і лічильник. Коли трапляється інша літера, у вектор додається нова пара з одиницею.
  covered: [new-entry]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Squashes streaks, so "zzzyz" comes out as (z,3), (y,1), (z,1). It's not a frequency table: the final z isn't merged with the early ones, since it never looks further back than the latest pair.
  covered: [purpose, compare-last]
  depth: [separate-runs]
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Run-length encoding of the text. Seeing the same letter again bumps the counter of the latest pair. Before returning, the pairs get sorted by count, longest streak first.
  covered: [purpose, increment]
  depth: []
  errors:
  - "Before returning, the pairs get sorted by count, longest streak first."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    A letter that stands alone never makes it into the output. The function compresses consecutive equal letters into letter plus length, in one linear pass.
  covered: [purpose]
  depth: [time]
  errors:
  - "A letter that stands alone never makes it into the output."
  clarity: good
- id: b6
  lang: ru
  kind: wrong
  text: |-
    Кодирует серии одинаковых символов парами «символ, длина». Повтор увеличивает счётчик последней пары на один. Другой символ начинает новую пару со счётчиком 2.
  covered: [purpose, increment]
  depth: []
  errors:
  - "Другой символ начинает новую пару со счётчиком 2."
  clarity: good
