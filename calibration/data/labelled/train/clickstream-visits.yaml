# Answers and labels are model-written.
snippet: clickstream-visits
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    sessionizes the click events per user i think, 1800 is probably seconds so half an hour
  covered: [purpose]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: wrong
  text: |-
    Builds browsing sessions for each user. The events get ordered by user, then timestamp. A session is cut off 30 minutes after its first click, however active the person is. It also keeps the set of unique pages seen in the session.
  covered: [purpose, sorted, pages]
  depth: []
  errors:
  - A session is cut off 30 minutes after its first click, however active the person is.
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    Turns raw page hits into visits. If the same person clicks again within 30 min of their last click, it's still the same visit and the end time moves up. Otherwise a new visit is opened. Nothing is counted or averaged here.
  covered: [purpose, extend, split]
  depth: []
  errors: []
  clarity: good
- id: a4
  lang: ru
  kind: good
  text: |-
    Нарезает лог кликов на пользовательские сессии. Сначала сортировка по юзеру и времени, отсюда n log n. Дальше идём подряд: если юзер тот же и с его прошлого события прошло не больше limit, сдвигаем конец текущей сессии. Сменился юзер или пауза длиннее — заводим новую. Страницы складываются в set, так что повторов там нет.
  covered: [purpose, sorted, extend, split, pages]
  depth: [cost]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: pasted
  text: |-
    for user, at, page in sorted(events):
        last = found[-1] if found else None
        if last and last.user == user and at - last.end <= limit:
            last.end = at
            last.pages.add(page)
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: a6
  lang: en
  kind: wrong
  text: |-
    groups events in sessions for every user, new one begins when user is other or the break was too long. limit is 1800 so that is 3 minutes. Sessions with only one click are thrown away in the end.
  covered: [purpose, split]
  depth: []
  errors:
  - limit is 1800 so that is 3 minutes
  - Sessions with only one click are thrown away in the end.
  clarity: average
- id: a7
  lang: en
  kind: regular
  text: |-
    The tuples are sorted, which groups them by user with the times ascending. The result is a list of Span objects, each with a start, an end and the different pages hit (no duplicates). A lone click makes a span with start == end. The input list isn't touched.
  covered: [sorted, pages]
  depth: [lone]
  errors: []
  clarity: good
- id: a8
  lang: en
  kind: perfect
  text: |-
    This reconstructs visits from a click log. Sorting the tuples puts each person's clicks together, oldest first, which is why it only ever has to look at the last span. A click that follows the same person's previous one by at most `limit` seconds pushes that span's end forward; exactly 1800 still counts. A longer silence, or a change of user, begins another span. Each span keeps the set of unique pages touched. A one-off click becomes a zero-length visit.

    Sorting dominates, so O(n log n). If the log already came in time order, you could skip it and keep a dict from user to their current span.
  covered: [purpose, sorted, extend, split, pages]
  depth: [cost, boundary, lone, streaming, last-only]
  errors: []
  clarity: excellent
- id: a9
  lang: uk
  kind: wrong
  text: |-
    Збирає події користувача в сесії. Якщо наступний клік був невдовзі після попереднього, у межах limit, сесія подовжується. Відвідані сторінки зберігаються без дублікатів. Перерва рівно у 1800 секунд уже відкриває нову сесію.
  covered: [purpose, extend, pages]
  depth: []
  errors:
  - Перерва рівно у 1800 секунд уже відкриває нову сесію.
  clarity: good
- id: a10
  lang: en
  kind: good
  text: |-
    ok so first sort by who and then when and then walk through and if its the same guy and he was idle 1800s or less (equal is fine its <=) stretch his current session to now else start a fresh one so you end up with everybodys sessions and a session can go for hours if he keeps clicking
  covered: [purpose, sorted, extend, split]
  depth: [boundary]
  errors: []
  clarity: average
- id: a11
  lang: en
  kind: wrong
  text: |-
    Session detection for analytics. Clicks by one user that are close together get merged into a single span, and a long idle gap starts the next. The function returns a dict from user to their list of spans.
  covered: [purpose, extend, split]
  depth: []
  errors:
  - The function returns a dict from user to their list of spans.
  clarity: good
- id: a12
  lang: ru
  kind: regular
  text: |-
    Делает из событий визиты по каждому пользователю. У визита есть начало, конец и набор уникальных страниц. Есть какой-то порог limit. По времени O(n log n) из-за sorted.
  covered: [purpose, pages]
  depth: [cost]
  errors: []
  clarity: good
- id: b1
  lang: en
  kind: weak
  text: |-
    The function takes some events and a number that defaults to 1800. It loops over them and returns a list of dataclass objects.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: ru
  kind: weak
  text: |-
    Тут есть сортировка и какая-то проверка с limit. В каждом Span хранится множество посещённых страниц, без повторов.
  covered: [pages]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Cuts a click log into visits per person. A visit isn't capped at half an hour: clicking every 20 minutes all day keeps stretching the same one, and only a longer silence or another user opens a new one. Your original list is left as it was.
  covered: [purpose, extend, split]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Builds user sessions out of raw events, after sorting by user and time. Each session keeps a counter of how many times every page was opened.
  covered: [purpose, sorted]
  depth: []
  errors:
  - "Each session keeps a counter of how many times every page was opened."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    This groups a user's clicks into sessions. Once half an hour has passed since the visit began, it gets cut off no matter how active the person is. Every session has the set of unique pages seen.
  covered: [purpose, pages]
  depth: []
  errors:
  - "Once half an hour has passed since the visit began, it gets cut off no matter how active the person is."
  clarity: good
- id: b6
  lang: uk
  kind: wrong
  text: |-
    Групує події кожного користувача в сесії. Коротша за ліміт пауза в того самого користувача починає нову сесію. Сесія пам'ятає унікальні відвідані сторінки.
  covered: [purpose, pages]
  depth: []
  errors:
  - "Коротша за ліміт пауза в того самого користувача починає нову сесію."
  clarity: good
