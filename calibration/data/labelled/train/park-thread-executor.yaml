# Answers and labels are model-written.
snippet: park-thread-executor
answers:
- id: a1
  lang: en
  kind: wrong
  text: |-
    It drives the future to completion on a new background thread. It polls in a loop until Ready gives the value.
  covered: [polls]
  depth: []
  errors:
  - |-
    It drives the future to completion on a new background thread.
- id: a2
  lang: en
  kind: wrong
  text: |-
    A block_on that runs a future to the end on the current thread. While it is pending the thread busy-spins on the flag.
  covered: [purpose]
  depth: []
  errors:
  - |-
    While it is pending the thread busy-spins on the flag.
- id: a3
  lang: en
  kind: wrong
  text: |-
    The thread sleeps while the future is pending. wake sets rung to false and then unparks it.
  covered: [parks]
  depth: []
  errors:
  - |-
    wake sets rung to false and then unparks it.
- id: a4
  lang: ru
  kind: wrong
  text: |-
    Вейкер ставит флаг и будит поток через unpark. Если wake пришёл раньше park, он теряется.
  covered: [wakes]
  depth: []
  errors:
  - |-
    Если wake пришёл раньше park, он теряется.
- id: a5
  lang: en
  kind: wrong
  text: |-
    keeps polling till the future is ready. it parks once before the first poll. the future is pinned on the heap
  covered: [polls]
  depth: []
  errors:
  - |-
    it parks once before the first poll.
  - |-
    the future is pinned on the heap
- id: a6
  lang: en
  kind: wrong
  text: |-
    The flag stops a spurious unpark from triggering another poll. Three wakes in a row always mean three separate polls.
  covered: [spurious]
  depth: []
  errors:
  - |-
    Three wakes in a row always mean three separate polls.
- id: a7
  lang: uk
  kind: wrong
  text: |-
    Виконує ф'ючер до кінця в поточному потоці. Для цього він обов'язково має бути Send.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Для цього він обов'язково має бути Send.
- id: a8
  lang: en
  kind: wrong
  text: |-
    Between polls the thread is parked rather than burning CPU. A timeout wakes it regularly to poll anyway.
  covered: [parks]
  depth: []
  errors:
  - |-
    A timeout wakes it regularly to poll anyway.
- id: a9
  lang: ru
  kind: wrong
  text: |-
    Футура опрашивается в цикле, пока не вернёт значение. Остальные задачи в это время ждут в очереди исполнителя.
  covered: [polls]
  depth: []
  errors:
  - |-
    Остальные задачи в это время ждут в очереди исполнителя.
- id: a10
  lang: en
  kind: weak
  text: |-
    No thread is spawned, the caller's own thread blocks until the future is done. The future doesn't need to be Send.
  covered: [purpose]
  depth: []
  errors: []
- id: a11
  lang: en
  kind: regular
  text: |-
    It polls in a loop until Ready and sleeps in between, until the waker sets the flag and unparks it. Several wakes can collapse into one poll.
  covered: [polls, parks, wakes]
  depth: []
  errors: []
- id: a12
  lang: en
  kind: weak
  text: |-
    A wake that comes before park is not lost. The swap also resets the flag to false.
  covered: []
  depth: [early-wake]
  errors: []
- id: a13
  lang: ru
  kind: weak
  text: |-
    Таймаута нет: если ждущая футура не вызовет вейкер, поток зависнет навсегда. Будить можно из другого потока.
  covered: []
  depth: [never-woken]
  errors: []
- id: a14
  lang: en
  kind: weak
  text: |-
    the future isnt boxed, its pinned on the stack. the Bell is on the heap though, in an Arc
  covered: []
  depth: [pinned]
  errors: []
- id: b1
  lang: en
  kind: weak
  text: |-
    There is a struct with two fields and a trait implementation for it. The public function is generic and contains two loops.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    It has an atomic flag and builds a Waker from an Arc. It calls poll over and over until Ready comes back with the value.
  covered: [polls]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: ru
  kind: good
  text: |-
    Доводит future до результата прямо в текущем потоке, новых потоков не создаёт. Пока ждёт, процессор не жжёт, а спит. Если поток проснулся сам, а флаг не поднят, лишнего poll не будет. Таймаута нет: не вызовут wake, и он зависнет навсегда.
  covered: [purpose, parks, spurious]
  depth: [never-woken]
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    A minimal block_on that drives a future on the current thread. Between polls it sleeps for a fixed ten milliseconds. wake raises the flag and unparks the owner.
  covered: [purpose, wakes]
  depth: []
  errors:
  - "Between polls it sleeps for a fixed ten milliseconds."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    settle hands control straight back, so the caller can get on with other things while the job is unfinished. The waker sets rung to true and unparks the thread.
  covered: [wakes]
  depth: []
  errors:
  - "settle hands control straight back, so the caller can get on with other things while the job is unfinished."
  clarity: average
- id: b6
  lang: en
  kind: wrong
  text: |-
    Blocks the current thread until a future completes. It sleeps while the future is pending. The waker sets a flag and terminates the waiting thread.
  covered: [purpose, parks]
  depth: []
  errors:
  - "The waker sets a flag and terminates the waiting thread."
  clarity: good
