# Answers and labels are model-written.
snippet: middleware-composition
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    koa-compose more or less, glues middlewares into one function
  covered: [purpose]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Takes an array of middleware and gives back a single function that runs them as a chain. Each is called with the context and a next function. Calling next starts the following one. It's one and the same context for all of them.
  covered: [purpose, next, shared-context]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    enter(i) remember the index in reached so if some step calls its callback two times it gets the Bad call error. when i is equal to length of steps it takes tail instead, so tail goes last if you passed it
  covered: [twice, tail]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: uk
  kind: regular
  text: |-
    Збирає мідлвари в один обробник. Кожна отримує next, яким запускає наступну. Якщо next не викликати, далі ланцюжок не піде, так зручно робити авторизацію.
  covered: [purpose, next]
  depth: [short-circuit]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Onion model. The layers are combined into one async function, and each gets a next() that enters the layer below. Whatever comes after `await next()` executes on the way back out, innermost first. A double next() rejects. Since enter is async, even a plain throw shows up as a rejection, which an outer layer can try/catch.
  covered: [purpose, next, unwinds, twice]
  depth: [sync-throw]
  errors: []
  clarity: good
- id: a6
  lang: ru
  kind: good
  text: |-
    Композиция middleware в одну функцию, контекст у всех общий. После последнего слоя вызывается tail, если он передан. Код после await next() отрабатывает в обратном порядке. Счётчик reached свой на каждый запуск, поэтому параллельные запросы друг другу не мешают. Важно не забывать await перед next, иначе run может завершиться раньше остальных слоёв.
  covered: [purpose, shared-context, unwinds, tail]
  depth: [per-run, must-await]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    weave composes middleware into one handler. Every layer receives the same context and a continuation that runs the next layer; after the last comes the optional tail. The continuation returns a promise, so work placed after awaiting it happens last to first. Invoking it twice is an error, and not invoking it ends the chain there.

    The index guard is created per run, so concurrent runs are independent. Synchronous exceptions become rejections. With no layers and no tail, the run just resolves to undefined. A run is O(n) in the number of layers.
  covered: [purpose, next, shared-context, unwinds, twice, tail]
  depth: [linear, short-circuit, empty, per-run, sync-throw]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Builds one handler from a list of middleware, all sharing one context object. As soon as a middleware finishes, the following one is started for it, whether or not it called next.
  covered: [purpose, shared-context]
  depth: []
  errors:
  - As soon as a middleware finishes, the following one is started for it, whether or not it called next.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    chains middlewares into one and each calls next to run the one after if a step throws tail gets called with the error reached counts how many times run has been called
  covered: [purpose, next]
  depth: []
  errors:
  - if a step throws tail gets called with the error
  - reached counts how many times run has been called
  clarity: average
- id: a10
  lang: ru
  kind: wrong
  text: |-
    Склеивает список мидлварей в один обработчик. Дважды вызвать next нельзя, будет ошибка. Слои запускаются с конца массива, первым идёт последний добавленный.
  covered: [purpose, twice]
  depth: []
  errors:
  - Слои запускаются с конца массива, первым идёт последний добавленный.
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    This makes a pipeline out of the layers. Each one hands over to the next through the callback, and tail, if given, comes at the very end. Whatever you pass to next() becomes the context for the following layer.
  covered: [purpose, next, tail]
  depth: []
  errors:
  - Whatever you pass to next() becomes the context for the following layer.
  clarity: good
- id: a12
  lang: en
  kind: salad
  text: |-
    middleware, onion, next, context, recursion, closure, async/await, compose, tail, error, O(n)
  covered: []
  depth: []
  errors: []
  clarity: unreadable
