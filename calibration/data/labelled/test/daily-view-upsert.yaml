# Answers and labels are model-written.
snippet: daily-view-upsert
answers:
- id: a1
  lang: en
  kind: regular
  text: |-
    An upsert for per-day page view counts. If there's no row for this page today it makes one. If there is, the hits go on top of the existing number.
  covered: [purpose, insert, adds]
  depth: [upsert]
  errors: []
  clarity: good
- id: a2
  lang: en
  kind: wrong
  text: |-
    Records views for a page on a given day, creating the row the first time. On a conflict the old views value is replaced by :hits. It hands back the resulting count.
  covered: [purpose, insert, returns]
  depth: []
  errors:
  - On a conflict the old views value is replaced by :hits.
  clarity: good
- id: a3
  lang: en
  kind: weak
  text: |-
    an insert into page_stats with on conflict stuff, gives you back the new views number at the end
  covered: [returns]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: good
  text: |-
    Счётчик просмотров страницы по дням. Нет строки на эту пару page и day — вставляем, есть — прибавляем hits к views. last_referrer меняем на свежий, но если пришёл NULL, остаётся прежний. first_referrer при обновлении не трогается. В ответ получаем уже обновлённое число просмотров.
  covered: [purpose, insert, adds, referrer, returns]
  depth: [null-referrer]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: wrong
  text: |-
    daily hit counter per page if the row is there it adds the hits on and sets both first and last referrer to the new one what comes back is the count as it was before
  covered: [purpose, adds]
  depth: []
  errors:
  - and sets both first and last referrer to the new one
  - what comes back is the count as it was before
  clarity: average
- id: a6
  lang: en
  kind: perfect
  text: |-
    This keeps a running view count per page per day with a single upsert. The first call for a page and day creates the row. Later calls add their hits to the stored total and set last_referrer to the incoming referrer, unless that is NULL, in which case the old one stays. You get the updated total back.

    It requires a unique index on (page, day). Doing a SELECT and then a write from the application would let two requests race and lose counts, which this avoids. It isn't idempotent, though: resend the same call and the hits are counted twice.
  covered: [purpose, insert, adds, referrer, returns]
  depth: [upsert, null-referrer, replay, read-first, unique]
  errors: []
  clarity: excellent
- id: a7
  lang: en
  kind: pasted
  text: |-
    ON CONFLICT (page, day) DO UPDATE SET views = page_stats.views + excluded.views, last_referrer = COALESCE(excluded.last_referrer, page_stats.last_referrer) RETURNING views
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: a8
  lang: uk
  kind: regular
  text: |-
    Коли запис уже існує, до views додаються нові хіти, а останній реферер замінюється на переданий. excluded це рядок, який ми намагалися вставити. Щоб це працювало, потрібен унікальний індекс на (page, day).
  covered: [adds, referrer]
  depth: [unique]
  errors: []
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    Tracks how often each page is viewed each day. A new page/day combination gets a fresh row, and an existing one has its counter increased by the hits. Passing a null referrer blanks out last_referrer.
  covered: [purpose, insert, adds]
  depth: []
  errors:
  - Passing a null referrer blanks out last_referrer.
  clarity: good
- id: a10
  lang: en
  kind: regular
  text: |-
    It count visits of page for every day and answer with the new total. Be careful with retry, if you send same query two times it will be counted double. There is also something with referrers.
  covered: [purpose, returns]
  depth: [replay]
  errors: []
  clarity: average
- id: a11
  lang: ru
  kind: wrong
  text: |-
    Апсерт в дневную статистику просмотров страницы. Если строки ещё нет, она создаётся. Если есть, счётчик всегда увеличивается ровно на единицу.
  covered: [purpose, insert]
  depth: [upsert]
  errors:
  - Если есть, счётчик всегда увеличивается ровно на единицу.
  clarity: good
- id: a12
  lang: en
  kind: good
  text: |-
    Insert-or-update in one go, for a page's daily hits.
    * not seen yet today: new row
    * seen: views += hits, and last_referrer becomes the latest one
    Better than checking for the row in code and then writing, where two servers could step on each other.
  covered: [purpose, insert, adds, referrer]
  depth: [upsert, read-first]
  errors: []
  clarity: good
