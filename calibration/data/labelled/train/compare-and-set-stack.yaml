# Answers and labels are model-written.
snippet: compare-and-set-stack
answers:
- id: a1
  lang: en
  kind: wrong
  text: |-
    A thread-safe container where claim hands out the oldest item first. The head is updated with compareAndSet, no locks.
  covered: [atomic]
  depth: []
  errors:
  - |-
    A thread-safe container where claim hands out the oldest item first.
- id: a2
  lang: en
  kind: wrong
  text: |-
    It's a LIFO stack safe for many threads. When the CAS succeeds the loop goes round again, and when it fails it exits.
  covered: [purpose]
  depth: []
  errors:
  - |-
    When the CAS succeeds the loop goes round again, and when it fails it exits.
- id: a3
  lang: en
  kind: wrong
  text: |-
    If another thread got in first it rereads top and retries. On an empty stack claim returns null.
  covered: [retry]
  depth: []
  errors:
  - |-
    On an empty stack claim returns null.
- id: a4
  lang: ru
  kind: wrong
  text: |-
    Элементы лежат в цепочке неизменяемых узлов. moveTo копирует их в коллекцию, а в стеке всё остаётся.
  covered: [linked]
  depth: []
  errors:
  - |-
    moveTo копирует их в коллекцию, а в стеке всё остаётся.
- id: a5
  lang: en
  kind: wrong
  text: |-
    moveTo grabs the whole chain atomically and dumps it in sink. items arrive there oldest first. give is O(n) since it walks to the end
  covered: [drain]
  depth: []
  errors:
  - |-
    items arrive there oldest first.
  - |-
    give is O(n) since it walks to the end
- id: a6
  lang: en
  kind: wrong
  text: |-
    A concurrent stack, last in first out. With unlucky timing two threads can pop the very same element.
  covered: [purpose]
  depth: []
  errors:
  - |-
    With unlucky timing two threads can pop the very same element.
- id: a7
  lang: uk
  kind: wrong
  text: |-
    Вершина змінюється атомарним CAS без блокувань. У стек можна покласти й null.
  covered: [atomic]
  depth: []
  errors:
  - |-
    У стек можна покласти й null.
- id: a8
  lang: en
  kind: wrong
  text: |-
    A thread that loses the race tries again. It sleeps a bit longer before each new attempt.
  covered: [retry]
  depth: []
  errors:
  - |-
    It sleeps a bit longer before each new attempt.
- id: a9
  lang: ru
  kind: wrong
  text: |-
    Потокобезопасный стек LIFO. Снятые узлы складываются в пул и переиспользуются.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Снятые узлы складываются в пул и переиспользуются.
- id: a10
  lang: en
  kind: weak
  text: |-
    claim doesn't wait or throw on an empty stack, it returns an empty Optional right away. Passing null to give does throw.
  covered: []
  depth: [empty]
  errors: []
- id: a11
  lang: en
  kind: regular
  text: |-
    Thread-safe LIFO stack that swaps the top by CAS instead of locking and loops when someone else changed it first. There's no size limit.
  covered: [purpose, atomic, retry]
  depth: []
  errors: []
- id: a12
  lang: en
  kind: weak
  text: |-
    It can't deadlock and somebody always makes progress, but one thread could keep retrying forever. The CAS compares references, not equals.
  covered: []
  depth: [starvation]
  errors: []
- id: a13
  lang: ru
  kind: weak
  text: |-
    moveTo не снимает элементы по одному, а атомарно забирает всю цепочку и перекладывает в sink. Первым туда попадает самый свежий.
  covered: [drain]
  depth: []
  errors: []
- id: a14
  lang: en
  kind: weak
  text: |-
    aba isnt a problem here because nodes are never recycled. each failed attempt in give wastes one new Link
  covered: []
  depth: [aba]
  errors: []
- id: b1
  lang: en
  kind: weak
  text: |-
    This is a generic class with a nested record and three methods. Each method contains a loop.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    Something is done with nodes, and moveTo takes a collection. If a different thread got to the top first, it loops and has another attempt. claim gives Optional.empty straight away when nothing's there.
  covered: [retry]
  depth: [empty]
  errors: []
  clarity: average
- id: b3
  lang: ru
  kind: good
  text: |-
    Потокобезопасный стек: положили 7, потом 9, первой достанется 9. Никаких мьютексов, вершина подменяется через CAS, а проигравший гонку поток не засыпает и не сдаётся, а пробует заново. Один элемент двум потокам не достанется, null положить нельзя.
  covered: [purpose, atomic, retry]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    A thread-safe LIFO stack. It uses CAS on the head rather than locking. claim only peeks at the top value and leaves it on the stack.
  covered: [purpose, atomic]
  depth: []
  errors:
  - "claim only peeks at the top value and leaves it on the stack."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    Whatever has been waiting longest is what claim hands out next. Values sit in a linked list of records that never change. When the CAS loses a race it goes round again.
  covered: [linked, retry]
  depth: []
  errors:
  - "Whatever has been waiting longest is what claim hands out next."
  clarity: average
- id: b6
  lang: en
  kind: offtopic
  text: |-
    This is a bounded blocking queue guarded by a ReentrantLock. Producers wait on a condition while the array is full and consumers signal them. Concurrent code is hard to test.
  covered: []
  depth: []
  errors:
  - "This is a bounded blocking queue guarded by a ReentrantLock."
  - "Producers wait on a condition while the array is full and consumers signal them."
  clarity: good
