# Answers and labels are model-written.
snippet: single-row-edit-distance
answers:
- id: a1
  lang: en
  kind: wrong
  text: |-
    Levenshtein distance between two strings. For every cell it takes the max of replace, delete and insert.
  covered: [purpose]
  depth: []
  errors:
  - |-
    For every cell it takes the max of replace, delete and insert.
- id: a2
  lang: en
  kind: wrong
  text: |-
    Works out the largest number of edits you could need to get from a to b. It gets by with a single row that it keeps overwriting.
  covered: [one-row]
  depth: []
  errors:
  - |-
    Works out the largest number of edits you could need to get from a to b.
- id: a3
  lang: en
  kind: wrong
  text: |-
    When the two letters are equal it adds 1 to the diagonal, otherwise 0. The answer is the minimum number of edits between the words.
  covered: [purpose]
  depth: []
  errors:
  - |-
    When the two letters are equal it adds 1 to the diagonal, otherwise 0.
- id: a4
  lang: en
  kind: wrong
  text: |-
    Classic bottom-up DP over the prefixes. corner holds the upper left value after it has been overwritten. The answer ends up in the first cell of row.
  covered: []
  depth: [dp]
  errors:
  - |-
    corner holds the upper left value after it has been overwritten.
  - |-
    The answer ends up in the first cell of row.
- id: a5
  lang: ru
  kind: wrong
  text: |-
    Считает редакционное расстояние между строками. В начале строки меняются местами, чтобы массив был по длине большей из них.
  covered: [purpose]
  depth: []
  errors:
  - |-
    В начале строки меняются местами, чтобы массив был по длине большей из них.
- id: a6
  lang: en
  kind: wrong
  text: |-
    same letters cost nothing. what you get back is the sequence of inserts and deletes to apply
  covered: [match-free]
  depth: []
  errors:
  - |-
    what you get back is the sequence of inserts and deletes to apply
- id: a7
  lang: uk
  kind: wrong
  text: |-
    У кожній клітинці береться мінімум із заміни, вставки та видалення. Чим більше число на виході, тим більше рядки схожі.
  covered: [three-ways]
  depth: []
  errors:
  - |-
    Чим більше число на виході, тим більше рядки схожі.
- id: a8
  lang: en
  kind: wrong
  text: |-
    First it lowercases both inputs. Then it computes their edit distance.
  covered: [purpose]
  depth: []
  errors:
  - |-
    First it lowercases both inputs.
- id: a9
  lang: ru
  kind: wrong
  text: |-
    Сложность O(n*m) по длинам строк. Общий префикс заранее отрезается, чтобы не считать лишнего.
  covered: []
  depth: [time]
  errors:
  - |-
    Общий префикс заранее отрезается, чтобы не считать лишнего.
- id: a10
  lang: en
  kind: weak
  text: |-
    It gives the edit distance, not the longest common subsequence. You never find out which edits they were, only how many.
  covered: [purpose]
  depth: []
  errors: []
- id: a11
  lang: en
  kind: regular
  text: |-
    The whole 2D table is never built, one row is updated in place while corner saves the old diagonal before it is lost. Equal strings give 0.
  covered: [one-row, diagonal]
  depth: []
  errors: []
- id: a12
  lang: en
  kind: weak
  text: |-
    Swapping two neighbouring letters is not one edit here, it costs 2. The comparison is case sensitive and goes byte by byte.
  covered: []
  depth: [transposition]
  errors: []
- id: a13
  lang: ru
  kind: regular
  text: |-
    Это Левенштейн: совпавшие символы бесплатны, а в клетку идёт самое дешёвое из замены, удаления и вставки. Строки вызывающего при swap не меняются.
  covered: [purpose, match-free, three-ways]
  depth: []
  errors: []
- id: a14
  lang: en
  kind: weak
  text: |-
    row starts out as 0,1,2 and so on. order of the arguments doesnt matter and theres no recursion
  covered: []
  depth: []
  errors: []
- id: b1
  lang: en
  kind: weak
  text: |-
    It takes two string views and returns an integer. There is a vector and two nested loops.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    There is a variable called corner and a min over some values. Just a single array is stored rather than a matrix, and it's overwritten on each pass.
  covered: [one-row]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Says how few one-letter changes get you from one word to the other, so "book" to "back" is 2, and it never tells you which changes. Letters that already agree don't cost anything. Flipping two neighbouring letters isn't one step, it's two.
  covered: [purpose, match-free]
  depth: [transposition]
  errors: []
  clarity: good
- id: b4
  lang: uk
  kind: wrong
  text: |-
    Рахує відстань Левенштейна між двома рядками. Заміна літери коштує два, а вставка чи видалення один. Зберігається лише один рядок таблиці, який перезаписується.
  covered: [purpose, one-row]
  depth: []
  errors:
  - "Заміна літери коштує два, а вставка чи видалення один."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    Computes edit distance, choosing the cheapest of replace, insert or delete at each cell. The bigger the number you get, the more alike the two words are.
  covered: [purpose, three-ways]
  depth: []
  errors:
  - "The bigger the number you get, the more alike the two words are."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    A variable saves the diagonal value after it has been overwritten. The function gives the Levenshtein distance of two strings. Equal letters are free.
  covered: [purpose, match-free]
  depth: []
  errors:
  - "A variable saves the diagonal value after it has been overwritten."
  clarity: good
