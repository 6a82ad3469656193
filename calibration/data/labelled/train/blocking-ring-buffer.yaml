# Answers and labels are model-written.
snippet: blocking-ring-buffer
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    some kind of container with put and take, both grab the same lock first so just one thread is in there at a time and there is some modulo stuff
  covered: [lock]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Thread safe FIFO with a max size. No room? Then put just sits there until somebody makes some. Same story for take when there's nothing to get. Both can be interrupted, hence the throws clause.
  covered: [purpose, full, empty]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: ru
  kind: regular
  text: |-
    По сути самописный ArrayBlockingQueue: очередь фиксированного размера для обмена между потоками. Внутри массив, по которому индексы ходят по кругу. Всё закрыто одним ReentrantLock, отпускаем его в finally.
  covered: [purpose, ring, lock]
  depth: [library]
  errors: []
  clarity: good
- id: a4
  lang: en
  kind: regular
  text: |-
    put: while count equals the length we wait on writers. then store item, count++, and ping one of the readers. take: while count is 0 wait on readers, grab slots[head], count--, ping one writer, return. no timeouts anywhere
  covered: [full, empty, signal]
  depth: []
  errors: []
  clarity: average
- id: a5
  lang: en
  kind: good
  text: |-
    - producer/consumer queue, capacity set in the constructor, oldest item comes out first
    - a single mutex around everything
    - producers sleep when it's full, consumers when it's empty
    - head goes back to 0 after the last cell, so the same array is used over and over
    - while and not if around await, since a wakeup can be spurious
    It never resizes. Null items are allowed, by the way.
  covered: [purpose, full, empty, ring, lock]
  depth: [recheck]
  errors: []
  clarity: good
- id: a6
  lang: en
  kind: good
  text: |-
    A bounded queue for passing work from one thread to another. Storage is a circular array, so nothing ever moves and both operations are constant time. A writer that finds no free slot gets parked. After inserting it wakes up a single reader, and a reader does the same for a writer after removing. Nice touch: the cell is nulled so the GC can take the object.
  covered: [purpose, full, signal, ring]
  depth: [release, constant]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    This is a bounded FIFO through which threads hand each other objects, much like the JDK's ArrayBlockingQueue. All state sits behind one ReentrantLock. A producer is suspended while every slot is occupied, and a consumer while none is. Having finished, a producer signals one sleeping consumer and vice versa. Positions are taken modulo the array length, which makes the array circular and each call O(1).

    The condition is re-tested in a loop because another thread can get in between the signal and the wakeup. Vacated cells are cleared so they don't pin garbage. The unchecked cast is there because erasure forbids new T[]. One trap: construct it with size 0 and put will hang for ever.
  covered: [purpose, full, empty, signal, ring, lock]
  depth: [constant, zero, erasure, library, recheck, release]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Fixed size queue that several threads can use together, protected by a lock. take waits for data if there is none. Once the array fills up, the newest element simply replaces the oldest. The type of the elements is generic.
  covered: [purpose, empty, lock]
  depth: []
  errors:
  - Once the array fills up, the newest element simply replaces the oldest.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    the producer is wait if no free place and consumer is wait if no elements. index go in circle thanks to %. during await thread still is holding the lock. take gives the element which was putted most recently
  covered: [full, empty, ring]
  depth: []
  errors:
  - during await thread still is holding the lock
  - take gives the element which was putted most recently
  clarity: average
- id: a10
  lang: uk
  kind: wrong
  text: |-
    Обмежена черга для обміну даними між потоками, все під одним локом. Якщо місця немає, put блокується. Якщо ж черга порожня, take чекає одну секунду і кидає InterruptedException.
  covered: [purpose, full, lock]
  depth: []
  errors:
  - Якщо ж черга порожня, take чекає одну секунду і кидає InterruptedException.
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    Handoff is a blocking queue of limited capacity. head points at the cell where the next put will write. Writers block on a full buffer and readers on an empty one. Every put wakes a reader, every take wakes a writer. count is the total number of items that have ever been inserted.
  covered: [purpose, full, empty, signal]
  depth: []
  errors:
  - head points at the cell where the next put will write.
  - count is the total number of items that have ever been inserted.
  clarity: good
- id: a12
  lang: ru
  kind: salad
  text: |-
    очередь лок condition await signal потоки буфер массив дженерики finally многопоточность сложность
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: b1
  lang: en
  kind: weak
  text: |-
    This is a generic class with an array and two integer fields. It has two methods, and both of them contain a while loop.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    There are two conditions, and signal gets called in a couple of places. Something is done with the modulo operator. If nothing is stored yet, take waits.
  covered: [empty]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Threads pass values through it, oldest out first, and it never holds more than size. With 5 slots occupied out of 5, a sixth put doesn't overwrite or throw, it sleeps. Nothing gets shifted, positions just circle back to 0. Waking up isn't trusted, so the while checks again.
  covered: [purpose, full, ring]
  depth: [recheck]
  errors: []
  clarity: good
- id: b4
  lang: ru
  kind: wrong
  text: |-
    Ограниченная очередь FIFO для обмена между потоками. Если места нет, put заводит массив вдвое больше и переносит элементы туда. А take на пустой очереди ждёт, пока что-нибудь положат.
  covered: [purpose, empty]
  depth: []
  errors:
  - "Если места нет, put заводит массив вдвое больше и переносит элементы туда."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    A thread sleeping in await still owns the mutex, which shuts everyone else out. The class is a bounded queue between producer and consumer threads. Producers wait when there's no room.
  covered: [purpose, full]
  depth: []
  errors:
  - "A thread sleeping in await still owns the mutex, which shuts everyone else out."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    A thread-safe queue with limited capacity. The array is used circularly. Adding an item blocks while the buffer is empty.
  covered: [purpose, ring]
  depth: []
  errors:
  - "Adding an item blocks while the buffer is empty."
  clarity: good
