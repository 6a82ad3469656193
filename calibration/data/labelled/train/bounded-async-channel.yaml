# Answers and labels are model-written.
snippet: bounded-async-channel
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    some generic class with three arrays and promises, you put things and theres an end method. probably for streams
  covered: []
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    A Go-style channel: one async task sends, another receives, first in first out. There's space for `room` items. Beyond that put doesn't resolve until space frees up. In the same way a reader with nothing to read just hangs on until someone sends.
  covered: [purpose, back-pressure, consumer-waits]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    about end(): it sets ended, after this put throws and those who was already stuck in put are rejected too. but what is already in items can be still read, done comes only after. also there is asyncIterator so for await is possible
  covered: [closed-producers, drains]
  depth: [iterable]
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: regular
  text: |-
    Асинхронная FIFO-очередь между производителями и потребителями. Если буфер забит, put ждёт. Каждый вызов next освобождает место и отпускает того, кто встал в ожидание раньше всех. Таймаутов тут никаких нет.
  covered: [purpose, back-pressure, wakes]
  depth: []
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Bounded FIFO channel between async producers and consumers.
    - put: hand straight to a waiting reader, else buffer, else wait for space
    - next: take from the buffer, or wait for the next put if it's empty
    - end: blocked and future puts fail with "Ended", blocked readers get done
    - room = 0 works too, then it's a rendezvous where the sender waits for a receiver
    - usable in for await
  covered: [purpose, back-pressure, consumer-waits, closed-producers]
  depth: [zero-room, iterable]
  errors: []
  clarity: good
- id: a6
  lang: uk
  kind: good
  text: |-
    Канал, через який асинхронні задачі передають одна одній значення по черзі. Читач чекає, якщо порожньо, а відправник чекає, якщо буфер заповнений. Після end те, що вже лежить у буфері, ще можна дочитати. Якщо put не await-ити, ліміт нічого не дає, бо givers ростиме без меж. Ну і shift на масиві в гіршому разі O(n).
  covered: [purpose, consumer-waits, back-pressure, drains]
  depth: [must-await, shift-cost]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    Conduit is a bounded channel that delivers values from async producers to consumers in FIFO order. A put on a full buffer is suspended, which gives back-pressure, and a read on an empty one is suspended until a value comes. Each read admits the oldest blocked producer. Only one of the two waiting lists can be non-empty at any moment.

    Closing rejects both blocked and later puts. Readers can drain what was buffered and then see done, so a for await loop over the channel ends cleanly. With room 0, every put has to meet a read. For big buffers I'd use a ring buffer, since shift can be O(n).
  covered: [purpose, back-pressure, consumer-waits, wakes, closed-producers, drains]
  depth: [iterable, zero-room, one-side, shift-cost]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    An async producer/consumer queue that keeps order. When there's no more room, put kicks out the oldest element to make space. If it's empty, next returns a promise that resolves when something gets put.
  covered: [purpose, consumer-waits]
  depth: []
  errors:
  - When there's no more room, put kicks out the oldest element to make space.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    put has to wait if the buffer is at capacity givers are the readers waiting for data and takers are the blocked writers after end you cant put anymore it errors and the pending puts error too end also empties items so unread stuff is gone
  covered: [back-pressure, closed-producers]
  depth: []
  errors:
  - givers are the readers waiting for data and takers are the blocked writers
  - end also empties items so unread stuff is gone
  clarity: average
- id: a10
  lang: ru
  kind: wrong
  text: |-
    Канал с ограниченным буфером, значения идут от писателей к читателям по порядку, писатель при переполнении ждёт. Читать можно через for await. Если читателей несколько, каждый получит свою копию каждого элемента.
  covered: [purpose, back-pressure]
  depth: [iterable]
  errors:
  - Если читателей несколько, каждый получит свою копию каждого элемента.
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    Async FIFO for passing work between tasks. Reading one item unblocks the sender at the front of the line. The capacity defaults to 1 if you don't pass one. Once closed, the remaining buffered values are still handed out. Calling end a second time throws.
  covered: [purpose, wakes, drains]
  depth: []
  errors:
  - The capacity defaults to 1 if you don't pass one.
  - Calling end a second time throws.
  clarity: good
- id: a12
  lang: en
  kind: salad
  text: |-
    channel queue backpressure producer consumer buffer promise async iterator FIFO end drain generic
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: b1
  lang: en
  kind: weak
  text: |-
    It is a generic class with three arrays and a boolean flag. The constructor takes a number, and two of the methods return promises.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    There is some logic about the buffer size and about ending. If you call next when nothing is there, you hang on until somebody puts something in.
  covered: [consumer-waits]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    An async FIFO pipe from writers to readers. With room 3 and nobody reading, the fourth put isn't lost or rejected, it just stays pending, and the thread itself never blocks. Calling end doesn't wipe the buffer, readers can still fetch those three.
  covered: [purpose, back-pressure, drains]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Async queue that hands items from producers to consumers in order. If there's no space left, put doubles the capacity and carries on. A reader on an empty queue waits for the next item.
  covered: [purpose, consumer-waits]
  depth: []
  errors:
  - "If there's no space left, put doubles the capacity and carries on."
  clarity: good
- id: b5
  lang: ru
  kind: wrong
  text: |-
    Асинхронный канал: отправители передают элементы получателям по очереди. Когда буфер забит, put ждёт. После end всё, что лежало в буфере, пропадает, и прочитать это уже нельзя.
  covered: [purpose, back-pressure]
  depth: []
  errors:
  - "После end всё, что лежало в буфере, пропадает, и прочитать это уже нельзя."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    After the end, waiting and new consumers get an error. The class is a FIFO channel between async producers and consumers, where put has to wait if the buffer has no room.
  covered: [purpose, back-pressure]
  depth: []
  errors:
  - "After the end, waiting and new consumers get an error."
  clarity: good
