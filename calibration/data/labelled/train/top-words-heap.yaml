# Answers and labels are model-written.
snippet: top-words-heap
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    counts how many times each word is in the review using a hashmap then does something with a queue
  covered: [count]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Top k words by frequency, most popular at the front. When two have the same count it goes A to Z. You only get the words, not the numbers.
  covered: [purpose, descending, ties]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    Make text small letters and cut on everything what is not a-z. Then calculate in map how much times each word is. At the end give k most often words. No stop words so "the" probably will win.
  covered: [purpose, tokens, case, count]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: regular
  text: |-
    Находит k самых частых слов. Частоты считаем в HashMap, потом гоним слова через кучу: как только в ней больше k, выкидываем самое редкое.
  covered: [purpose, count, heap]
  depth: []
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Line 6 lowercases and splits on anything that's not a letter, which means it's turns into it and s. merge bumps the tally for each word. Then every distinct word is added to a min-heap, and whenever that grows past k the weakest gets polled off. Finally the heap is drained with addFirst so the highest count ends up at the start.
  covered: [tokens, case, count, heap, descending]
  depth: [apostrophe]
  errors: []
  clarity: good
- id: a6
  lang: uk
  kind: good
  text: |-
    Повертає k найуживаніших слів. Регістр не важливий, усе, що не латинська літера, вважається роздільником. Купа тримає лише k кандидатів, найслабший вилітає, тому виходить O(n log k). За однакової частоти перемагає те, що раніше за абеткою. Якщо різних слів менше за k, віддасть скільки є.
  covered: [purpose, tokens, case, heap, ties]
  depth: [cost, few]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    highlights extracts the k commonest words from a text. It lower-cases the input, treats every run of non-letters as a separator, and tallies the words in a HashMap. The words then pass through a min-heap capped at k, which ejects its worst entry on overflow. The survivors are returned highest count first, with ties settled in dictionary order.

    That costs O(n log k). Sorting the whole vocabulary would be less code but more work when k is small. The map still stores every distinct word regardless of k. Asking for 10 from "hi there" simply returns both words, and "can't" gets broken into "can" and "t".
  covered: [purpose, tokens, case, count, heap, descending, ties]
  depth: [cost, few, apostrophe, full-sort, space]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Finds the k most used words. It lowercases, splits at non-letters and counts in a map. The PriorityQueue is a max-heap, with the most common word sitting on top.
  covered: [purpose, count, tokens, case]
  depth: []
  errors:
  - The PriorityQueue is a max-heap, with the most common word sitting on top.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    k most frequent words, the heap is trimmed to k by popping the rarest if counts are equal the longer word wins and numbers like 2024 count as words too
  covered: [purpose, heap]
  depth: []
  errors:
  - if counts are equal the longer word wins
  - and numbers like 2024 count as words too
  clarity: average
- id: a10
  lang: ru
  kind: wrong
  text: |-
    Топ-k слов по частоте, подсчёт через мапу. При равенстве сравниваем по алфавиту. Итоговый список идёт по возрастанию, самое частое слово в конце.
  covered: [purpose, count, ties]
  depth: []
  errors:
  - Итоговый список идёт по возрастанию, самое частое слово в конце.
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    k is the minimum length a word needs in order to be counted. Occurrences are totted up per word in a HashMap. The output has the most frequent word first and goes down from there.
  covered: [count, descending]
  depth: []
  errors:
  - k is the minimum length a word needs in order to be counted.
  clarity: good
- id: a12
  lang: en
  kind: salad
  text: |-
    hashmap priority queue comparator regex lowercase top-k heap frequency tie-break linked list big O
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: b1
  lang: en
  kind: weak
  text: |-
    The method takes a string and an integer. It uses several collections and returns a list of strings.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    There's a priority queue and a comparator with a tie-break. Everything is made lowercase, then a map tallies how many times each word shows up.
  covered: [case, count]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Picks the k commonest words, rarest of them last. Despite the reverseOrder, ties don't come out backwards: if pear and fig both appear 3 times, fig is ahead. The counts themselves aren't returned.
  covered: [purpose, descending, ties]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: ru
  kind: wrong
  text: |-
    Возвращает k самых частых слов текста. Частоты считаются в HashMap. При равной частоте выше ставится более длинное слово.
  covered: [purpose, count]
  depth: []
  errors:
  - "При равной частоте выше ставится более длинное слово."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    Gets the top k words by frequency, ignoring case. Only blanks separate words, so "good" and "good!" are tallied as different things.
  covered: [purpose, case]
  depth: []
  errors:
  - "Only blanks separate words, so \"good\" and \"good!\" are tallied as different things."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    A priority queue keeps only k words by discarding the most recently added. The method finds the k most common words, splitting the text on anything that isn't a letter.
  covered: [purpose, tokens]
  depth: []
  errors:
  - "A priority queue keeps only k words by discarding the most recently added."
  clarity: good
