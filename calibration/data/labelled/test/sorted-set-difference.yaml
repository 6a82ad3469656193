# Answers and labels are model-written.
snippet: sorted-set-difference
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    Tells you which of the packages you want still need to be installed.
  covered: [purpose]
  depth: []
  errors: []
  clarity: good
- id: a2
  lang: en
  kind: regular
  text: |-
    Wanted minus installed, returned A to Z. It doesn't install anything itself, and extra installed things aren't reported.
  covered: [purpose, sorted]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    first loop puts all installed in the seen map for quick lookup second loop appends names that arent in it and marks them too so the same one cant get added twice
  covered: [set, once]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: uk
  kind: regular
  text: |-
    Повертає те з wanted, чого немає в installed. Для швидкої перевірки встановлене спершу складають у мапу-множину. Результат відсортований за абеткою. Вхідні слайси не змінюються.
  covered: [purpose, set, sorted]
  depth: []
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Set difference: names in the first list which the second lacks. Listing one twice in wanted still gets you one copy. Output is in ascending order, and that sort is what makes it n log n. When you already have everything it's a nil slice rather than an empty one.
  covered: [purpose, once, sorted]
  depth: [nothing, cost]
  errors: []
  clarity: good
- id: a6
  lang: en
  kind: good
  text: |-
    What do I need that I haven't got yet? installed is turned into a map-based set, costing O(n) extra memory. Whatever we find goes into that set as well, which is why the answer has no duplicates. Case matters, Nginx and nginx are two packages as far as it's concerned.
  covered: [purpose, set, once]
  depth: [case, space]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    Pending lists the required names that are absent from the installed list. It loads the installed names into a map acting as a set, then keeps each wanted name not found there. Kept names join the set, so each is reported once. Finally the list is sorted ascending.

    Time is O(n log n) because of the sort, and the set takes O(n) space. Comparison is exact, so "Vim" doesn't match "vim". An empty wanted list returns nil. If both inputs arrived sorted, you could walk them with two indices and do without the map.
  covered: [purpose, set, once, sorted]
  depth: [cost, nothing, case, merge, space]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    It puts installed into a lookup map. Then it collects the wanted names that are already present on the machine. These are returned in alphabetical order.
  covered: [set, sorted]
  depth: []
  errors:
  - Then it collects the wanted names that are already present on the machine.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    give names which are wanted but not installed, without duplicates. order in result is random because of map. also it remove the found names from wanted slice
  covered: [purpose, once]
  depth: []
  errors:
  - order in result is random because of map
  - also it remove the found names from wanted slice
  clarity: average
- id: a10
  lang: ru
  kind: wrong
  text: |-
    Разность списков: что нужно, но не установлено. Установленное кладём в map для поиска, результат сортируем по возрастанию. Если имя в wanted повторяется, в ответе оно тоже будет несколько раз.
  covered: [purpose, set, sorted]
  depth: []
  errors:
  - Если имя в wanted повторяется, в ответе оно тоже будет несколько раз.
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    Finds the missing packages, deduplicated and sorted alphabetically. The map is sized to len(installed), so it can't take any more keys than that.
  covered: [purpose, once, sorted]
  depth: []
  errors:
  - The map is sized to len(installed), so it can't take any more keys than that.
  clarity: good
- id: a12
  lang: ru
  kind: salad
  text: |-
    Здесь используются мапа, циклы, слайсы, сортировка, множества, строки и граничные случаи.
  covered: []
  depth: []
  errors: []
  clarity: poor
