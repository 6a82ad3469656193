# Answers and labels are model-written.
snippet: event-emitter
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    basic pub sub thing like EventEmitter in node i think
  covered: [purpose]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    A tiny event bus. You sign up for an event by name with attach. What comes back is a function. Call it and you're off the list. send fires an event and all the handlers for it get the extra arguments you passed.
  covered: [purpose, dispatch, unsubscribe]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    table is name -> array of callbacks. send goes over the array for that name and calls each with ...args, if name isnt there the ?? [] means nothing happens. splicing the same array that for..of is walking looks dangerous, a callback removing itself will make it jump over the one after
  covered: [by-name, dispatch]
  depth: [unknown-event]
  errors: []
  clarity: average
  bug: true
- id: a4
  lang: uk
  kind: regular
  text: |-
    Проста шина подій: можна підписатися на подію за назвою і потім її викликати. Обробники спрацьовують синхронно, хто раніше підписався, той і перший. Сама мапа схована в замиканні, ззовні до неї не дістатися.
  covered: [purpose, order]
  depth: [private-state]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Observer pattern, subscribe to events and emit them.
    * Map keyed by event name, each value is an array of handlers
    * attach returns its own undo, and calling that twice is safe thanks to the -1 check
    * send passes its args to each handler of the event
    * there's no try/catch so one handler blowing up means the ones after it don't get notified
    * no wildcard events and no once()
  covered: [purpose, by-name, dispatch, unsubscribe]
  depth: [listener-throws]
  errors: []
  clarity: good
- id: a6
  lang: ru
  kind: good
  text: |-
    Это эмиттер событий. Под каждое имя в Map лежит массив подписчиков, send вызывает их с переданными аргументами. attach отдаёт функцию отписки, и если забыть её вызвать, обработчик так и будет висеть в памяти, пока жив хаб. Есть баг: если отписаться прямо из обработчика, splice сдвинет массив посреди обхода и следующий подписчик пропустится. Надо итерироваться по копии.
  covered: [purpose, by-name, dispatch, unsubscribe]
  depth: [leak]
  errors: []
  clarity: good
  bug: true
- id: a7
  lang: en
  kind: perfect
  text: |-
    createHub builds a publish/subscribe hub. Subscribers are stored in a Map, one array per event name, and that Map is reachable only through the two returned functions. attach appends a handler and hands back a disposer for that one subscription. send synchronously calls the event's handlers, oldest first, with the payload, so it costs O(k) for k handlers. Emitting a name nobody listens to is a no-op. An exception in a handler cuts off the rest.

    One defect: send iterates the live array. A one-shot handler that disposes itself shifts the array, and its neighbour misses the event.
  covered: [purpose, by-name, dispatch, unsubscribe, order]
  depth: [linear, unknown-event, listener-throws, private-state]
  errors: []
  clarity: excellent
  bug: true
- id: a8
  lang: en
  kind: wrong
  text: |-
    Event emitter. Every event name gets an array of callbacks in the Map. send schedules the callbacks to run later, so it returns before any of them has executed. To unsubscribe you call the function that attach gave you.
  covered: [purpose, by-name, unsubscribe]
  depth: []
  errors:
  - send schedules the callbacks to run later, so it returns before any of them has executed.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    its for subscribing to events and firing them attach gives back the index of the listener in the array and send calls everyone subscribed to that name with the args going from the newest one to the oldest
  covered: [purpose, dispatch]
  depth: []
  errors:
  - attach gives back the index of the listener in the array
  - going from the newest one to the oldest
  clarity: average
- id: a10
  lang: ru
  kind: wrong
  text: |-
    Реализация pub/sub. Подписка возвращает функцию, которой можно отписаться. Когда уходит последний подписчик, ключ события удаляется из table. send пробегает по обработчикам события и передаёт им аргументы.
  covered: [purpose, dispatch, unsubscribe]
  depth: []
  errors:
  - Когда уходит последний подписчик, ключ события удаляется из table.
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    A hub where code can listen for named events. send hands its arguments to the listeners, first come first served. If you register one function two times it will still fire only once per event. I also think removing a listener while send is looping can cause another listener to be missed.
  covered: [purpose, order, dispatch]
  depth: []
  errors:
  - If you register one function two times it will still fire only once per event.
  clarity: good
  bug: true
- id: a12
  lang: en
  kind: pasted
  text: |-
    function send(name, ...args) {
      for (const entry of table.get(name) ?? []) {
        entry.fn(...args);
      }
    }
    return { attach, send };
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: b1
  lang: en
  kind: weak
  text: |-
    The function creates a Map and defines two inner functions. It returns an object containing both of them.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    A Map is involved, and attach has a return value. send calls the functions registered under that name and passes them its arguments.
  covered: [dispatch]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: ru
  kind: good
  text: |-
    Простой pub/sub с именованными событиями. attach отдаёт функцию, которая снимет только эту подписку, а чужие не тронет. Если на событие никто не подписан, send не падает, а просто ничего не делает.
  covered: [purpose, unsubscribe]
  depth: [unknown-event]
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Small event emitter where you subscribe by event name. attach gives you back a numeric id for the subscription. send runs that event's handlers with the args you pass.
  covered: [purpose, dispatch]
  depth: []
  errors:
  - "attach gives you back a numeric id for the subscription."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    It's pub/sub for named events, and attach returns an unsubscribe function. The handlers don't fire right away, they get scheduled and only run after send has already returned.
  covered: [purpose, unsubscribe]
  depth: []
  errors:
  - "The handlers don't fire right away, they get scheduled and only run after send has already returned."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    Listeners run in the reverse of the order in which they were added. It's an event bus you can subscribe to, with a Map from event name to an array of callbacks.
  covered: [purpose, by-name]
  depth: []
  errors:
  - "Listeners run in the reverse of the order in which they were added."
  clarity: good
