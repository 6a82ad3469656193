# Answers and labels are model-written.
snippet: latest-request-wins
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    connects a request function to a ui function, has an abort controller and three phases
  covered: []
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Good for search-as-you-type. Every call cancels the request before it and immediately puts the UI into loading. Only the newest call is allowed to display its result.
  covered: [purpose, aborts, busy]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    holder lives outside the returned function so it stays between calls and always points at the latest controller. ask is awaited in try, if it throws we dont rethrow we give show a failed view with the error
  covered: [remembers, failure]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: regular
  text: |-
    Защита от гонки запросов: на экран попадает только ответ на самый последний. Предыдущий запрос при новом вызове отменяется. Запрос при этом уходит на каждый вызов, так что я бы добавил debounce, чтобы их было меньше.
  covered: [purpose, aborts]
  depth: [debounce]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Like switchMap in RxJS, last query wins.
    - abort whatever was in flight
    - show the spinner straight away
    - await ask, and render either the data or a failed view
    - if a newer call has started meanwhile render nothing, so the AbortError from the cancelled one never reaches the user
    No caching or retry.
  covered: [purpose, aborts, busy, failure]
  depth: [old-error]
  errors: []
  clarity: good
- id: a6
  lang: en
  kind: good
  text: |-
    this solve problem when old slow response overwrites the new one, only last request is rendered. in closure we keep controller of last call and abort it when next call comes. even if ask dont care about signal its ok, because holder === mine will be false and old result is ignored. overhead is constant per call
  covered: [purpose, remembers, aborts]
  depth: [ignores-signal, constant]
  errors: []
  clarity: average
- id: a7
  lang: en
  kind: perfect
  text: |-
    connect wires a fetcher to a view so that only the latest query's outcome is ever displayed. The closure stores the most recent call's AbortController. A new call aborts it, installs its own, and emits the busy state before asking. Success becomes a ready view, and a rejection becomes a failed view instead of an exception.

    The final comparison drops anything from a superseded call, abort errors included, and works even if ask ignores the signal. It needs no locking, since the check and show run with no await in between. Debouncing in front of it would cut the number of requests.
  covered: [purpose, aborts, remembers, busy, failure]
  depth: [old-error, ignores-signal, debounce, single-thread]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Shows a loading state as soon as you call it, and an error state if the request fails. While one request is pending, further calls are dropped so you can't double submit.
  covered: [busy, failure]
  depth: []
  errors:
  - While one request is pending, further calls are dropped so you can't double submit.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    only the last search gets shown and the earlier one is aborted each time if the aborted one was still running show gets called with phase cancelled awaiting the returned function gives you the data
  covered: [purpose, aborts]
  depth: []
  errors:
  - if the aborted one was still running show gets called with phase cancelled
  - awaiting the returned function gives you the data
  clarity: average
- id: a10
  lang: uk
  kind: wrong
  text: |-
    Показує результат лише найсвіжішого запиту. На початку кожного виклику вмикається стан завантаження. Контролер створюється один раз у connect, і всі запити користуються ним спільно.
  covered: [purpose, busy]
  depth: []
  errors:
  - Контролер створюється один раз у connect, і всі запити користуються ним спільно.
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    The query is passed to show first, and whatever show returns is sent to ask. Each call aborts the one before it, so the user only ever sees the newest response. If that newest request errors, the view goes to failed.
  covered: [purpose, aborts, failure]
  depth: []
  errors:
  - The query is passed to show first, and whatever show returns is sent to ask.
  clarity: good
- id: a12
  lang: ru
  kind: pasted
  text: |-
    вот:
    holder?.abort();
    const mine = new AbortController();
    holder = mine;
    show({ phase: "busy" });
    if (holder === mine) show(view);
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: b1
  lang: en
  kind: weak
  text: |-
    It is a generic function that takes two callbacks. It returns an async function with one parameter.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    An AbortController is involved, and there's a try/catch around the await. Right at the start of each call it displays the loading state.
  covered: [busy]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Search for "ca" then "cat", and the "ca" answer never reaches the screen, even if it turns up later. The second call signals the first to stop, and the resulting AbortError isn't displayed either. Nothing is cached, and the promise doesn't carry the data.
  covered: [purpose, aborts]
  depth: [old-error]
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    When a request fails, the last successful data is put back on screen. The point is that only the newest query's outcome gets displayed. Each call shows busy first.
  covered: [purpose, busy]
  depth: []
  errors:
  - "When a request fails, the last successful data is put back on screen."
  clarity: good
- id: b5
  lang: uk
  kind: wrong
  text: |-
    Показує відповідь лише на найновіший запит. Попередній при цьому скасовується. Якщо повторити той самий запит, відповідь візьметься з пам'яті без нового виклику ask.
  covered: [purpose, aborts]
  depth: []
  errors:
  - "Якщо повторити той самий запит, відповідь візьметься з пам'яті без нового виклику ask."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    Makes sure only the latest request's result is rendered. Each new call aborts its own request instead of the previous one. If the current one rejects, show gets a failed view.
  covered: [purpose, failure]
  depth: []
  errors:
  - "Each new call aborts its own request instead of the previous one."
  clarity: good
