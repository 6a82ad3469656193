# Answers and labels are model-written.
snippet: monotonic-window-peaks
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    deque, it pushes and pops from it both sides and the ones that are there, some of them go to out, depending
  covered: []
  depth: []
  errors: []
  clarity: poor
- id: a2
  lang: en
  kind: regular
  text: |-
    For every stretch of width neighbouring values it tells you the biggest one. The first result only appears after width elements have been read. load is const so it's left alone.
  covered: [purpose, full-only]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    for each i it pops off the back everything thats smaller or equal to the new number then pushes i and if the front one is too old for the window it goes too and whatever is at the front is what gets written to out
  covered: [drop-smaller, expire, front]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: regular
  text: |-
    Максимум в скользящем окне через монотонную очередь, значения в ней всегда идут по убыванию. Хотя цикл вложенный, выходит O(n), так как каждый индекс добавляется и удаляется не больше одного раза.
  covered: [purpose]
  depth: [time, decreasing]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Rolling max. When a value arrives, the earlier ones that aren't bigger can never be the max again. So they get discarded. The current winner is thus always at the head of the deque. It keeps positions and not the numbers, since you need the position to tell whether something is still in range. Width 0, or wider than the data, returns nothing.
  covered: [purpose, drop-smaller, front]
  depth: [indices, bad-width]
  errors: []
  clarity: good
- id: a6
  lang: uk
  kind: good
  text: |-
    Для кожного вікна ширини width знаходить найбільше значення. Відповідь щоразу береться з голови дека, а коли голова виходить за межі вікна, її викидаємо. Поки перше вікно не набралося, нічого не виводиться. Можна було б просто перебирати кожне вікно, це простіше, але на широких вікнах повільно.
  covered: [purpose, expire, front, full-only]
  depth: [rescan]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    envelope returns the maximum of each sliding window over load. It maintains a deque of candidates whose values descend from front to back. An incoming element evicts from the back every candidate it equals or exceeds. The front is evicted when the window has moved past it, which can be tested because the deque holds indices. From the first complete window onward, and not before, the front's value is emitted.
    Every index enters and leaves once at most, so the total time is linear. A width of zero or greater than the input length produces an empty vector.
  covered: [purpose, drop-smaller, expire, front, full-only]
  depth: [time, bad-width, indices, decreasing]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Sliding window maximum. Smaller old entries get knocked off the back by a bigger newcomer. What ends up in out is the index where each maximum sits.
  covered: [purpose, drop-smaller]
  depth: []
  errors:
  - What ends up in out is the index where each maximum sits.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    this calculate the sum of each window of width elements. old index is removed from front when it is out of window. if width is 0 it return copy of input
  covered: [expire]
  depth: []
  errors:
  - this calculate the sum of each window of width elements
  - if width is 0 it return copy of input
  clarity: average
- id: a10
  lang: en
  kind: wrong
  text: |-
    Gets the peak of each window by reading the head of the deque. With the while inside the for, the worst case is quadratic. Negative loads work fine.
  covered: [purpose, front]
  depth: []
  errors:
  - With the while inside the for, the worst case is quadratic.
  clarity: good
- id: a11
  lang: ru
  kind: wrong
  text: |-
    Считает максимумы по скользящему окну, начиная с первого полного окна. Всего в ответе будет ровно width элементов. Внутри используется дек.
  covered: [purpose, full-only]
  depth: []
  errors:
  - Всего в ответе будет ровно width элементов.
  clarity: good
- id: a12
  lang: en
  kind: offtopic
  text: |-
    This does a binary search for a target in a sorted array. On each step it halves the range by comparing with the middle element, and it returns -1 if the target is missing.
  covered: []
  depth: []
  errors:
  - This does a binary search for a target in a sorted array.
  - On each step it halves the range by comparing with the middle element, and it returns -1 if the target is missing.
  clarity: good
- id: b1
  lang: en
  kind: weak
  text: |-
    The function receives a vector of integers and a size. It uses a deque and two nested loops, and it returns another vector.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    Things get popped at both ends of a deque under certain conditions. Nothing is written to the output until width elements have been seen.
  covered: [full-only]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Rolling maximum: -4, -1, -7, -9 with width 2 gives -1, -1, -7, so negatives are no problem. No earlier candidate survives a newcomer that equals or beats it. The inner while doesn't make it quadratic, it stays linear, as nothing is popped twice.
  covered: [purpose, drop-smaller]
  depth: [time]
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Gives the highest value in each sliding window. Each result is the average of the front and back of the deque. The oldest candidate is removed when the window has moved past it.
  covered: [purpose, expire]
  depth: []
  errors:
  - "Each result is the average of the front and back of the deque."
  clarity: good
- id: b5
  lang: uk
  kind: wrong
  text: |-
    Масив ріжеться на шматки без перетину, і для кожного шукається максимум. Нове число виштовхує з кінця черги всі не більші за нього. Відповідь береться з початку черги.
  covered: [drop-smaller, front]
  depth: []
  errors:
  - "Масив ріжеться на шматки без перетину, і для кожного шукається максимум."
  clarity: good
- id: b6
  lang: en
  kind: offtopic
  text: |-
    It runs a breadth-first search over a graph, using the deque as the frontier. The returned vector holds each node's distance from the start. BFS is a standard interview topic.
  covered: []
  depth: []
  errors:
  - "It runs a breadth-first search over a graph, using the deque as the frontier."
  - "The returned vector holds each node's distance from the start."
  clarity: good
