# Answers and labels are model-written.
snippet: open-all-or-unwind
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    startup code it loops over some steps and deals with errors and there is a list of closers
  covered: []
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Opens a bunch of things one by one and gives you a single func to shut them all. Shutdown is last-in first-out. If number three won't open, one and two get closed again. Nothing runs in parallel.
  covered: [purpose, reverse, rollback]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    if step is failed we return error with number of this step and original error inside by %w. stop calls Close on everything even when some Close give error, and it return only the first of them
  covered: [wrap, keep-going, first-error]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: regular
  text: |-
    По очереди открывает ресурсы и возвращает одну функцию, которая их все закроет. Если какой-то шаг упал, уже открытое закрывается. То есть либо получаем всё, либо ничего.
  covered: [purpose, rollback]
  depth: [all-or-nothing]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Acquires several resources and returns a teardown for the lot. stop is defined while held is still empty. But it's a closure over the variable, so it sees everything appended afterwards. It closes newest first, doesn't give up on a failure, and reports the earliest error it hit. Then held is nil, so a second stop() is a no-op.
  covered: [purpose, reverse, keep-going, first-error, capture]
  depth: [twice]
  errors: []
  clarity: good
- id: a6
  lang: uk
  kind: good
  text: |-
    Start відкриває ресурси і віддає спільну функцію для їх закриття, закриває вона у зворотному порядку. Якщо крок не вдався, попередні закриваються, а помилка повертається обгорнутою, з індексом кроку. Звичайний defer тут не підійде, бо все позакривалося б одразу на виході зі Start.
  covered: [purpose, reverse, rollback, wrap]
  depth: [defer]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    Start brings up a series of resources and returns one function that releases them, newest first. It is transactional: you get all of them or none. When an opener fails, those opened before it are closed, and its error comes back wrapped with its position.

    stop captures the held variable itself, so it sees later appends. It attempts every Close regardless of failures and returns the first error only. It then forgets the list, so calling it again does nothing, though without a lock it is unsafe to call concurrently. Using defer instead would close everything as Start returned, too early for the caller. In all there are O(n) opens and closes.
  covered: [purpose, reverse, rollback, wrap, keep-going, first-error, capture]
  depth: [linear, twice, all-or-nothing, defer, unsafe]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Opens each resource and hands back a cleanup for them all. The cleanup closes them first to last, just as they were opened. On a failed step the earlier ones are closed and the error is wrapped with the step number.
  covered: [purpose, rollback, wrap]
  depth: []
  errors:
  - The cleanup closes them first to last, just as they were opened.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    runs the openers and returns stop that closes everything backwards as soon as one close fails it quits and leaves the rest open a step that fails gets one retry
  covered: [purpose, reverse]
  depth: []
  errors:
  - as soon as one close fails it quits and leaves the rest open
  - a step that fails gets one retry
  clarity: average
- id: a10
  lang: ru
  kind: wrong
  text: |-
    При ошибке шага закрывает всё, что успел открыть, начиная с последнего. Шаги в тексте ошибки нумеруются с единицы. Ошибка в Close не прерывает закрытие, запоминается только первая.
  covered: [reverse, rollback, keep-going, first-error]
  depth: []
  errors:
  - Шаги в тексте ошибки нумеруются с единицы.
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    Start opens things and returns a closure to close them all, which shares held with the loop and so knows about every one. A failing step's error is wrapped along with its index. Resources are appended to held before err is checked.
  covered: [purpose, wrap, capture]
  depth: []
  errors:
  - Resources are appended to held before err is checked.
  clarity: good
- id: a12
  lang: en
  kind: pasted
  text: |-
    for n, step := range steps {
    c, err := step()
    if err != nil { _ = stop(); return nil, fmt.Errorf("step %d: %w", n, err) }
    held = append(held, c)
    }
  covered: []
  depth: []
  errors: []
  clarity: unreadable
