# Answers and labels are model-written.
snippet: size-or-time-batcher
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    reads from a channel and bundles the stuff up into slices theres a timer too not sure what for
  covered: [purpose]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    A batcher, like for bulk inserts. A batch goes out the moment it has size items. If it doesn't fill up, it goes out anyway once wait has passed since its first element arrived.
  covered: [purpose, full, timer]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    Function make out channel, start one goroutine and return out right away. Goroutine sit in for-select. When in is closed it send what is left and out is closed by defer. T can be any type.
  covered: [background, shutdown, close-output]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: uk
  kind: regular
  text: |-
    Збирає елементи з каналу в пачки. Набралося size штук — відправляє. Коли вхід закрили, віддає залишок і закриває вихідний канал. Порядок елементів не змінюється.
  covered: [purpose, full, shutdown, close-output]
  depth: []
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    - stream of T in, stream of chunks out
    - doesn't block the caller, the loop lives in its own goroutine
    - flush #1: the chunk hit size
    - flush #2: the oldest item has been sitting there for wait
    - between chunks due is nil, and a nil chan in select is never picked
    - you'll never receive an empty chunk
  covered: [purpose, background, full, timer]
  depth: [nil-channel, no-items]
  errors: []
  clarity: good
- id: a6
  lang: ru
  kind: good
  text: |-
    Группирует поток в батчи. Отправка либо по достижении size, либо по таймеру, который заводится на первом элементе батча. При закрытии in досылает хвост и закрывает out. Выходной канал без буфера, так что пока потребитель не забрал батч, вход не читается. Я бы добавил context, чтобы горутину можно было остановить снаружи.
  covered: [purpose, full, timer, shutdown, close-output]
  depth: [backpressure, context]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    Gather converts a channel of items into a channel of batches. It hands back the output immediately and leaves the work to one goroutine. A batch is released when it reaches size, or, if still incomplete, when wait has elapsed since its first item. Closing the input flushes the remainder and closes the output; if nothing was ever sent, no batch appears.

    Setting due to nil switches the timeout branch off while idle. Resetting held to nil gives every batch its own array, so receivers can keep it safely. Appending is amortised O(1) per item. A slow reader stalls intake, because the send is unbuffered. A ctx parameter would let you stop the goroutine if the reader disappears.
  covered: [purpose, background, full, timer, shutdown, close-output]
  depth: [constant, nil-channel, no-items, context, backpressure, fresh]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Collects values into batches and sends each as soon as it's full. Every incoming value pushes the deadline back, like a debounce. At the end of input the last bit is flushed and out is closed.
  covered: [purpose, full, shutdown, close-output]
  depth: []
  errors:
  - Every incoming value pushes the deadline back, like a debounce.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    chunks up a channel in a background goroutine and gives you the out chan straight away out has a buffer of size so emit never blocks if nothing came in during wait it sends an empty slice
  covered: [purpose, background]
  depth: []
  errors:
  - out has a buffer of size so emit never blocks
  - if nothing came in during wait it sends an empty slice
  clarity: average
- id: a10
  lang: ru
  kind: wrong
  text: |-
    Батчер: шлёт пачку, когда она заполнилась или когда с момента первого элемента прошло wait. При закрытии входного канала недобранная пачка теряется.
  covered: [purpose, full, timer]
  depth: []
  errors:
  - При закрытии входного канала недобранная пачка теряется.
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    emit is called when held reaches size, when the timer armed by the batch's first item fires, and once more for the leftovers when in closes, after which out closes. emit sends the held items to out one at a time.
  covered: [full, timer, shutdown, close-output]
  depth: []
  errors:
  - emit sends the held items to out one at a time.
  clarity: good
- id: a12
  lang: en
  kind: offtopic
  text: |-
    This merges several input channels into one. It starts a goroutine per input and uses a WaitGroup to know when they've all finished. People usually call that fan-in.
  covered: []
  depth: []
  errors:
  - This merges several input channels into one.
  - It starts a goroutine per input and uses a WaitGroup to know when they've all finished.
  clarity: good
- id: b1
  lang: en
  kind: weak
  text: |-
    It is a generic function that takes a channel, an integer and a duration. Inside there is a loop with a select statement.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: ru
  kind: weak
  text: |-
    Там есть таймер и проверка размера. Когда входной канал закрывают, всё, что успело накопиться, отправляется.
  covered: [shutdown]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Bundles a stream into slices. With size 5 the fifth item ships the bundle without waiting for the clock; a smaller one ships when its oldest item has sat for wait, and newcomers don't push that deadline back. You never get an empty slice.
  covered: [purpose, full, timer]
  depth: [no-items]
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Batches items from a channel, sending a batch when it hits size. On timeout a short batch is padded with zero values up to size.
  covered: [purpose, full]
  depth: []
  errors:
  - "On timeout a short batch is padded with zero values up to size."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    Groups channel values into chunks. Each arrival winds the countdown back to the start, so a partial chunk only leaves after a quiet spell. The work happens in a goroutine and you get the output channel immediately.
  covered: [purpose, background]
  depth: []
  errors:
  - "Each arrival winds the countdown back to the start, so a partial chunk only leaves after a quiet spell."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    A partial batch is sent once its last item has waited for the full timeout. The function turns a channel of items into a channel of batches, and closes it when the input is finished.
  covered: [purpose, close-output]
  depth: []
  errors:
  - "A partial batch is sent once its last item has waited for the full timeout."
  clarity: good
