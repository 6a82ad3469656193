# Answers and labels are model-written.
snippet: cursor-page-generator
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    goes thru an api page by page and gives you the records one after another, some checks in there as well
  covered: [purpose]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Async generator that hides pagination from the caller, who just sees individual records. The response contains a `next` token. That token is sent along when asking for the following page. No token means we're done. Page size defaults to 100.
  covered: [purpose, follows-cursor, stops]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    line 2 makes a Set called used, line 3 cursor is null. then in the do block we first see if the signal was aborted and only then await request. then yield*. if next is already in used we throw Bad cursor otherwise add it. not sure what the star after yield does tbh
  covered: [repeat, abort]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: regular
  text: |-
    Генератор, который отдаёт записи из постраничного API поштучно. Крутится, пока сервер присылает непустой next. Всё разом не выкачивает: за новой страницей идёт, только когда потребитель дочитал предыдущую. Сам ничего не сортирует и не фильтрует.
  covered: [purpose, stops]
  depth: [lazy]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    - lets you `for await` over all records of a paged endpoint without caring about pages
    - first call goes out with cursor null, later ones with whatever the last response put in next
    - guards against a buggy server: same token twice = exception
    - cancellable, looks at the signal ahead of every fetch (and hands it to request too)
    - no try/catch or retries, a network error simply lands in your loop
  covered: [purpose, follows-cursor, repeat, abort]
  depth: [failure]
  errors: []
  clarity: good
- id: a6
  lang: en
  kind: good
  text: |-
    this is reading all elements from server which gives them by portions and yields one by one. for take next portion it use the cursor from previous answer, and finish when this cursor is null. if portion is empty but cursor exist it still continue. in memory we have only current portion, it is good for big data. also when server give cursor which we saw already it throw error
  covered: [purpose, follows-cursor, stops, repeat]
  depth: [one-page, empty-page]
  errors: []
  clarity: average
- id: a7
  lang: en
  kind: perfect
  text: |-
    This flattens a cursor-paginated endpoint into a single async stream of records. On each round it first throws if the caller has cancelled, then fetches a page with the token from the last response and emits that page's items. It ends once the token is null or otherwise falsy. Tokens are remembered, and seeing one again raises an error, which prevents an endless loop.

    Nothing is fetched ahead, so breaking out early means the other pages are never requested. A page with items: [] doesn't end things as long as it has a token. Request failures aren't handled and propagate to whoever is iterating. A full read is O(n) in the records.
  covered: [purpose, follows-cursor, stops, repeat, abort]
  depth: [lazy, linear, failure, empty-page]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Walks a paginated API and yields each record. The next value from one response is the cursor of the next request. The Set makes sure you never get the same record twice, even if pages overlap. Cancellation is checked before each fetch.
  covered: [purpose, follows-cursor, abort]
  depth: []
  errors:
  - The Set makes sure you never get the same record twice, even if pages overlap.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    streams the items out of a paged api the first request is sent with cursor 0 and it keeps going until theres no next anymore you get at most 100 items overall unless you raise size
  covered: [purpose, stops]
  depth: []
  errors:
  - the first request is sent with cursor 0
  - you get at most 100 items overall unless you raise size
  clarity: average
- id: a10
  lang: uk
  kind: wrong
  text: |-
    Асинхронний генератор, що по одному віддає записи з API з пагінацією. Курсор для нового запиту береться з попередньої відповіді. Якщо сигнал скасовано, генератор тихо завершується без жодного винятку. Коли сервер повертає курсор, який уже був, летить помилка.
  covered: [purpose, follows-cursor, repeat]
  depth: []
  errors:
  - Якщо сигнал скасовано, генератор тихо завершується без жодного винятку.
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    The Bad cursor check happens before a page's items are handed out, so the consumer never sees anything from that page. Overall it's a way to iterate item by item over paged results until next comes back empty. You can abort between pages using the signal. Memory use is low since just the current page is kept.
  covered: [purpose, stops, abort]
  depth: [one-page]
  errors:
  - The Bad cursor check happens before a page's items are handed out, so the consumer never sees anything from that page.
  clarity: good
- id: a12
  lang: ru
  kind: salad
  text: |-
    генератор, async, пагинация, курсор, Set, yield, сигнал, abort, цикл, ошибки, лениво, O(n)
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: b1
  lang: en
  kind: weak
  text: |-
    This is an async function with a star that accepts a callback and an options object. It uses a Set and a do-while loop.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    There's an abort signal in there and some handling of cursors. The loop is over once a response comes without a next value.
  covered: [stops]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: ru
  kind: good
  text: |-
    Позволяет перебирать постраничный API по одной записи, не думая о страницах. Пока текущую не дочитали, за следующей никто не идёт. Одинаковые записи не отсеиваются, а вот на уже встречавшемся курсоре будет исключение.
  covered: [purpose, repeat]
  depth: [lazy]
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Streams records out of a paged endpoint one by one. Each call passes along the token from the last reply. When a token shows up twice, it starts over from the first page.
  covered: [purpose, follows-cursor]
  depth: []
  errors:
  - "When a token shows up twice, it starts over from the first page."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    Flattens a paginated API into a stream of single items. With the default options you get a hundred records overall and no more. Before every fetch it looks at whether you cancelled.
  covered: [purpose, abort]
  depth: []
  errors:
  - "With the default options you get a hundred records overall and no more."
  clarity: good
- id: b6
  lang: en
  kind: offtopic
  text: |-
    This polls a job's status endpoint until the job is finished. It sleeps between polls and doubles the delay each time. Polling is common in web apps.
  covered: []
  depth: []
  errors:
  - "This polls a job's status endpoint until the job is finished."
  - "It sleeps between polls and doubles the delay each time."
  clarity: good
