# Answers and labels are model-written.
snippet: staggered-first-success
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    some generic concurrency helper with goroutines, a select and a context. it fetches something and handles errors
  covered: []
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Hedged requests. Ask the first source, and if it's been quiet for d, ask the next as well, and so on. Whoever comes back with a good answer first is the result. Slow ones are still in the race.
  covered: [purpose, stagger]
  depth: [hedging]
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    if a source errors it goes right on to the next one no waiting and if they all error you get the last error and if ctx is cancelled from outside you get ctx.Err
  covered: [failover, all-fail, caller]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: regular
  text: |-
    Возвращает первый успешный ответ из нескольких источников, остальным на выходе отменяет контекст. Только канал replies без буфера, и опоздавшие горутины навсегда повиснут на отправке. Утечка.
  covered: [purpose, cancel]
  depth: []
  errors: []
  clarity: good
  bug: true
- id: a5
  lang: en
  kind: good
  text: |-
    Tries mirrors until one delivers, and returns the earliest success. It adds another mirror each time d goes by with no reply, or instantly when one fails. The deferred cancel tells the rest to give up. With an empty list you get the "no sources" error. Problem: after we return nobody receives from replies, so the other goroutines are stuck on line 27 for good. Give it a buffer of len(all).
  covered: [purpose, stagger, failover, cancel]
  depth: [none]
  errors: []
  clarity: good
  bug: true
- id: a6
  lang: en
  kind: good
  text: |-
    Queries several backends and takes the first good answer. They don't start together. The next one joins in only if d went by with no reply. When every one of them has failed you get the last error, and when the outer context is cancelled you get its error. Only sensible for equivalent replicas, since any of them might be the one that answers.
  covered: [purpose, stagger, all-fail, caller]
  depth: [equivalent]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    Ask obtains a value from whichever of several sources succeeds first. It launches them in order, adding one after every silent interval d, or immediately after an error. This is hedging: a little extra traffic buys better tail latency. Firing them all together might be faster still but costs more load. Each runs at most once, so O(n) calls, and they must be equivalent because any can win.

    Returning cancels the context given to the stragglers. If all fail you get the latest error, if the parent context ends you get its error, and with no sources you get a zero value and "no sources".

    Note the goroutine leak: replies has no buffer, so a straggler's send never completes.
  covered: [purpose, stagger, failover, cancel, all-fail, caller]
  depth: [calls, hedging, none, all-at-once, equivalent]
  errors: []
  clarity: excellent
  bug: true
- id: a8
  lang: en
  kind: wrong
  text: |-
    All the sources get kicked off together at the start. The first one to succeed supplies the result and the others have their context cancelled. If none succeed, the final error is returned.
  covered: [purpose, cancel, all-fail]
  depth: []
  errors:
  - All the sources get kicked off together at the start.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    return first good result from list of sources. when source give error next is started at once. d is timeout, after it the current source is killed. every source have up to three attempts
  covered: [purpose, failover]
  depth: []
  errors:
  - d is timeout, after it the current source is killed
  - every source have up to three attempts
  clarity: average
- id: a10
  lang: ru
  kind: wrong
  text: |-
    Берём первый успешный результат. Если за d ответа нет, параллельно запускается следующий источник. При отмене внешнего контекста возвращается ctx.Err(). Если упали все, наружу уходит ошибка «no sources».
  covered: [purpose, stagger, caller]
  depth: []
  errors:
  - Если упали все, наружу уходит ошибка «no sources».
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    It brings in one more source whenever d elapses without an answer. The very first message on replies ends the function, whether it's a value or an error. On exit anything still in flight is cancelled. If the caller cancels, it returns the ctx error.
  covered: [stagger, cancel, caller]
  depth: []
  errors:
  - The very first message on replies ends the function, whether it's a value or an error.
  clarity: good
- id: a12
  lang: uk
  kind: salad
  text: |-
    горутини канали select контекст скасування таймер дженерики помилки затримка джерела конкурентність
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: b1
  lang: en
  kind: weak
  text: |-
    It is a generic function that takes a context, a duration and some functions. It has a loop with a select in it.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    There's a timer made from d and a counter of started sources. If none of them works, you get the error that came in last.
  covered: [all-fail]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Gets you the earliest good answer out of several providers. d isn't a deadline: after that much silence another provider joins in, and the slow one can still win. An error doesn't cost you the wait, the next one goes right away. If the first succeeds quickly, the rest never get called.
  covered: [purpose, stagger, failover]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Returns the first success among several sources and cancels the others. The delay between launches doubles each time a new source is started.
  covered: [purpose, cancel]
  depth: []
  errors:
  - The delay between launches doubles each time a new source is started.
  clarity: good
- id: b5
  lang: ru
  kind: wrong
  text: |-
    Каждому источнику даётся ровно d на ответ, после чего его результат уже не принимается. Функция возвращает первый успешный ответ из нескольких источников. Если контекст вызывающего отменён, вернётся ошибка контекста.
  covered: [purpose, caller]
  depth: []
  errors:
  - Каждому источнику даётся ровно d на ответ, после чего его результат уже не принимается.
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    Asks several sources and takes the first one to succeed, starting an extra one each time d goes by with no answer. If any source fails, its error is returned immediately.
  covered: [purpose, stagger]
  depth: []
  errors:
  - If any source fails, its error is returned immediately.
  clarity: good
