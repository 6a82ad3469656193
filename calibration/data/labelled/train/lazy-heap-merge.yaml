# Answers and labels are model-written.
snippet: lazy-heap-merge
answers:
- id: a1
  lang: en
  kind: wrong
  text: |-
    Merges several sorted iterators into one sorted stream. Each step pops the biggest item from the heap.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Each step pops the biggest item from the heap.
- id: a2
  lang: en
  kind: wrong
  text: |-
    Every call yields the minimum of the heap. At the start all items of all feeds are loaded into it.
  covered: [smallest]
  depth: []
  errors:
  - |-
    At the start all items of all feeds are loaded into it.
- id: a3
  lang: en
  kind: wrong
  text: |-
    The heap begins with the head of each feed. After a pop it pulls a new item from the next feed in turn.
  covered: [seeds]
  depth: []
  errors:
  - |-
    After a pop it pulls a new item from the next feed in turn.
- id: a4
  lang: ru
  kind: wrong
  text: |-
    На место выданного элемента берётся следующий из того же источника. При равенстве первым идёт источник с большим индексом.
  covered: [refills]
  depth: []
  errors:
  - |-
    При равенстве первым идёт источник с большим индексом.
- id: a5
  lang: en
  kind: wrong
  text: |-
    items are only produced when you ask. total time is O(n*k). inputs have to be in descending order
  covered: [lazy]
  depth: []
  errors:
  - |-
    total time is O(n*k).
  - |-
    inputs have to be in descending order
- id: a6
  lang: en
  kind: wrong
  text: |-
    A k-way merge of sorted sequences. A value that shows up in two feeds is emitted just once.
  covered: [purpose]
  depth: []
  errors:
  - |-
    A value that shows up in two feeds is emitted just once.
- id: a7
  lang: uk
  kind: wrong
  text: |-
    На кожному кроці видається найменший елемент купи. Щойно закінчується найкоротше джерело, усе зупиняється.
  covered: [smallest]
  depth: []
  errors:
  - |-
    Щойно закінчується найкоротше джерело, усе зупиняється.
- id: a8
  lang: en
  kind: wrong
  text: |-
    Each feed is sorted first in case it isn't already. Output is generated on demand.
  covered: [lazy]
  depth: []
  errors:
  - |-
    Each feed is sorted first in case it isn't already.
- id: a9
  lang: ru
  kind: wrong
  text: |-
    Сначала в кучу кладётся первый элемент каждого источника. Опустевший источник удаляется из вектора feeds.
  covered: [seeds]
  depth: []
  errors:
  - |-
    Опустевший источник удаляется из вектора feeds.
- id: a10
  lang: en
  kind: weak
  text: |-
    BinaryHeap is a max-heap, but thanks to Reverse the smallest item comes out each time. Duplicates are not removed.
  covered: [smallest]
  depth: []
  errors: []
- id: a11
  lang: en
  kind: regular
  text: |-
    Merges sorted feeds into one sorted output by seeding a heap with each first item and refilling from whichever feed was just popped. Infinite iterators are fine.
  covered: [purpose, seeds, refills]
  depth: []
  errors: []
- id: a12
  lang: en
  kind: weak
  text: |-
    It doesn't stop when the shortest feed runs out. One that is empty from the start is simply skipped.
  covered: []
  depth: [empty-feed]
  errors: []
- id: a13
  lang: ru
  kind: weak
  text: |-
    Входы функция не сортирует, они уже должны идти по возрастанию. Clone от элементов не требуется.
  covered: []
  depth: [sorted-input]
  errors: []
- id: a14
  lang: en
  kind: weak
  text: |-
    the heap never holds everything, at most one item per feed. the first items are pulled as soon as you call weave
  covered: []
  depth: [space]
  errors: []
- id: b1
  lang: en
  kind: weak
  text: |-
    It is a generic function over a vector of iterators. The items have to implement Ord, and it returns some iterator.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: ru
  kind: regular
  text: |-
    Сначала в кучу кладётся по первому элементу из каждого источника. Ещё там используются Reverse и from_fn с замыканием.
  covered: [seeds]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Sorted feeds like [2, 9] and [2, 5, 11] become one sorted stream 2, 2, 5, 9, 11, with repeats not removed. The output isn't built ahead, you pull it item by item. Only the feed that supplied the popped value moves forward to fill the gap.
  covered: [purpose, lazy, refills]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    K-way merge of sorted iterators. Each time it pops the minimum from a heap. What it yields is a pair of the value and the index of its feed.
  covered: [purpose, smallest]
  depth: []
  errors:
  - "What it yields is a pair of the value and the index of its feed."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    It combines sorted streams into a single sorted one. As soon as any one of them dries up, the whole output ends, like zip. The heap starts with the head of each stream.
  covered: [purpose, seeds]
  depth: []
  errors:
  - "As soon as any one of them dries up, the whole output ends, like zip."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    Merges ordered inputs into one ordered iterator, on demand. The yielded item is replaced by the previous one from the same sequence.
  covered: [purpose, lazy]
  depth: []
  errors:
  - "The yielded item is replaced by the previous one from the same sequence."
  clarity: good
