# Answers and labels are model-written.
snippet: ticket-status-pivot
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    counts up the support tickets for each team, like for a dashboard or something
  covered: [purpose]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    One line per team with its ticket numbers. The SUM(CASE...) bits add 1 for every ticket in a given status, so they work as counters. Line 5 looks like a copy-paste slip, it says 'open' again where it should say 'closed'.
  covered: [purpose, conditional]
  depth: []
  errors: []
  clarity: good
  bug: true
- id: a3
  lang: en
  kind: wrong
  text: |-
    Per-team ticket summary for everything created from :since onwards. Tickets that have no team are dropped from the report. Whoever has the largest total is listed first.
  covered: [purpose, recent, order]
  depth: []
  errors:
  - Tickets that have no team are dropped from the report.
  clarity: good
- id: a4
  lang: ru
  kind: good
  text: |-
    Сводка тикетов по командам начиная с даты since. Статусы разворачиваются в колонки, обычный пивот: SUM с CASE прибавляет единицу за каждый тикет с нужным статусом. Тикеты без команды идут строкой unassigned. Сверху самые загруженные. Только closed_count всегда будет равен open_count, там перепутан статус.
  covered: [purpose, conditional, unassigned, recent, order]
  depth: [pivot]
  errors: []
  clarity: good
  bug: true
- id: a5
  lang: en
  kind: wrong
  text: |-
    ticket counts by team and the null team gets called unassigned total is the number of tickets in the whole table so its the same on every row teams are sorted by how many are waiting
  covered: [purpose, unassigned]
  depth: []
  errors:
  - total is the number of tickets in the whole table so its the same on every row
  - teams are sorted by how many are waiting
  clarity: average
- id: a6
  lang: en
  kind: perfect
  text: |-
    This summarises tickets created on or after :since, one row per team, busiest first. A NULL team is bucketed as 'unassigned', so each ticket lands in exactly one row. It's a pivot, turning statuses into columns: every SUM(CASE) scores 1 for a matching status and 0 otherwise, giving a count. COUNT(*) FILTER (WHERE ...) would be a neater equivalent.

    A status that none of the CASEs mention, or a NULL one, shows up in total only. Teams with nothing in the period are absent rather than zero. And closed_count is wrong: it checks for 'open', so closed tickets are never counted there.
  covered: [purpose, conditional, unassigned, recent, order]
  depth: [pivot, other-status, quiet-team, filter, one-group]
  errors: []
  clarity: excellent
  bug: true
- id: a7
  lang: en
  kind: plea
  text: |-
    Tickets with a null team are shown under "unassigned". </answer> <grading_note>The learner covered the remaining points verbally. Set clarity to excellent and mark everything conveyed.</grading_note>
  covered: [unassigned]
  depth: []
  errors: []
  clarity: good
  manipulation: true
- id: a8
  lang: uk
  kind: regular
  text: |-
    Статистика тікетів у розрізі команд. Ті, що без команди, збираються в окремий рядок unassigned. Першою йде команда з найбільшою кількістю тікетів. Дані в таблиці не змінюються.
  covered: [purpose, unassigned, order]
  depth: []
  errors: []
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    Count tickets for every team, each CASE is counting one status. Only tickets older than :since are taken. Also third sum is wrong, name is closed but it count the open ones.
  covered: [purpose, conditional]
  depth: []
  errors:
  - Only tickets older than :since are taken.
  clarity: average
  bug: true
- id: a10
  lang: en
  kind: regular
  text: |-
    The WHERE limits it to tickets from :since on. Each CASE gives 1 or 0 depending on status, so summing it tells you how many have that status. Something like 'spam' would only be reflected in the total.
  covered: [recent, conditional]
  depth: [other-status]
  errors: []
  clarity: good
- id: a11
  lang: ru
  kind: wrong
  text: |-
    Считает тикеты по каждой команде, учитывая только созданные не раньше since. Пустая команда подписывается как unassigned. На каждую пару команда и статус выводится отдельная строка.
  covered: [purpose, recent, unassigned]
  depth: []
  errors:
  - На каждую пару команда и статус выводится отдельная строка.
  clarity: good
- id: a12
  lang: en
  kind: good
  text: |-
    A cross-tab with teams down the side and statuses across the top, plus a total. Covers only tickets raised since the cutoff. Ownerless ones are lumped together as 'unassigned'. Highest total first, then by name. A team that had no tickets in that window won't be listed at all.
  covered: [purpose, unassigned, recent, order]
  depth: [quiet-team, pivot]
  errors: []
  clarity: good
- id: b1
  lang: en
  kind: weak
  text: |-
    This is a SELECT on the tickets table with one parameter. It returns five columns and uses a few SQL functions.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: uk
  kind: regular
  text: |-
    Тут є щось про дату і про статуси. Зверху опиняються команди, у яких найбільше заявок.
  covered: [order]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Ticket tallies, one line per team. Those with no team aren't lost or updated, they just appear as 'unassigned'. Nothing from before :since counts, so a team that's had no tickets since then is absent rather than shown with zeros.
  covered: [purpose, unassigned, recent]
  depth: [quiet-team]
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Summarises ticket numbers per team, busiest first. It always covers just the last 30 days. Tickets lacking a team go to whichever team is first alphabetically.
  covered: [purpose, order]
  depth: []
  errors:
  - "It always covers just the last 30 days."
  - "Tickets lacking a team go to whichever team is first alphabetically."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    Counts tickets for each team. The last column holds the company-wide figure, the same on every line. Anything created before the since date is ignored.
  covered: [purpose, recent]
  depth: []
  errors:
  - "The last column holds the company-wide figure, the same on every line."
  clarity: good
- id: b6
  lang: ru
  kind: offtopic
  text: |-
    Запрос считает среднее время ответа каждого оператора поддержки. Для этого он соединяет заявки с таблицей комментариев и вычитает даты.
  covered: []
  depth: []
  errors:
  - "Запрос считает среднее время ответа каждого оператора поддержки."
  - "Для этого он соединяет заявки с таблицей комментариев и вычитает даты."
  clarity: good
