# Answers and labels are model-written.
snippet: weekly-cohort-retention
answers:
- id: a1
  lang: en
  kind: wrong
  text: |-
    A weekly cohort retention report. Users are bucketed by the week of their last event.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Users are bucketed by the week of their last event.
- id: a2
  lang: en
  kind: wrong
  text: |-
    A user's cohort is the week they first appear. pct compares each count with the week before.
  covered: [cohort]
  depth: []
  errors:
  - |-
    pct compares each count with the week before.
- id: a3
  lang: en
  kind: wrong
  text: |-
    age is weeks since the user's first week. Only ages 0 to 7 are kept. n is the number of events.
  covered: [age]
  depth: []
  errors:
  - |-
    Only ages 0 to 7 are kept.
  - |-
    n is the number of events.
- id: a4
  lang: ru
  kind: wrong
  text: |-
    Пользователь считается раз в неделю, сколько бы событий ни было. Недели, когда никто не вернулся, выводятся с нулём.
  covered: [distinct]
  depth: []
  errors:
  - |-
    Недели, когда никто не вернулся, выводятся с нулём.
- id: a5
  lang: en
  kind: wrong
  text: |-
    counts are divided by the cohort size at week 0. if you miss a week you never count again
  covered: [denominator]
  depth: []
  errors:
  - |-
    if you miss a week you never count again
- id: a6
  lang: en
  kind: wrong
  text: |-
    Activity later than eight weeks after the start is ignored. Each week's n is a running total including the earlier weeks.
  covered: [horizon]
  depth: []
  errors:
  - |-
    Each week's n is a running total including the earlier weeks.
- id: a7
  lang: uk
  kind: wrong
  text: |-
    Рахує, яка частка користувачів повертається в наступні тижні після старту. Когорта визначається датою реєстрації з таблиці users.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Когорта визначається датою реєстрації з таблиці users.
- id: a8
  lang: en
  kind: wrong
  text: |-
    People are grouped by their first active week. Cohorts with under ten users are hidden.
  covered: [cohort]
  depth: []
  errors:
  - |-
    Cohorts with under ten users are hidden.
- id: a9
  lang: ru
  kind: wrong
  text: |-
    age это сколько недель прошло с первой недели пользователя. Потом проценты усредняются по всем когортам.
  covered: [age]
  depth: []
  errors:
  - |-
    Потом проценты усредняются по всем когортам.
- id: a10
  lang: en
  kind: weak
  text: |-
    It divides by the cohort's first-week size, not by the previous week. The percentages don't have to add up to 100.
  covered: [denominator]
  depth: []
  errors: []
- id: a11
  lang: en
  kind: regular
  text: |-
    Shows what share of users return in later weeks, grouping them by first event week and counting each person once per week. pct is rounded to a whole number.
  covered: [purpose, cohort, distinct]
  depth: []
  errors: []
- id: a12
  lang: en
  kind: weak
  text: |-
    A week when nobody came back doesn't show 0 percent, it has no row at all. There's no division by zero.
  covered: []
  depth: [empty-week]
  errors: []
- id: a13
  lang: ru
  kind: weak
  text: |-
    Пропустивший неделю в новую когорту не попадает и снова учитывается, когда вернётся. Таблицы регистраций здесь нет.
  covered: []
  depth: [comeback]
  errors: []
- id: a14
  lang: en
  kind: weak
  text: |-
    its not the last eight cohorts, each cohort is just cut off after age 8. age is never negative
  covered: [horizon]
  depth: []
  errors: []
- id: b1
  lang: en
  kind: weak
  text: |-
    The query reads the events table and uses two named subqueries. It contains a join and returns four columns.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    There's a condition with an 8 and a FIRST_VALUE window. Users are put into groups by the earliest week they appear in.
  covered: [cohort]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    A retention table: if 50 people started together and 10 show up three weeks on, that row says 20, always against the original 50 and never the week before. Someone with thirty events that week is still one person. Missing a week doesn't stop you being counted later.
  covered: [purpose, denominator, distinct]
  depth: [comeback]
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Weekly retention by cohort. Someone needs at least two events in a week to be counted as active. The cohort is the week of the user's first event.
  covered: [purpose, cohort]
  depth: []
  errors:
  - "Someone needs at least two events in a week to be counted as active."
  clarity: good
- id: b5
  lang: ru
  kind: wrong
  text: |-
    Считает, какая доля пользователей возвращается в следующие недели после старта. Всё, что позже восьми недель от старта, отбрасывается. Числа идут нарастающим итогом, к каждой неделе прибавляются все предыдущие.
  covered: [purpose, horizon]
  depth: []
  errors:
  - "Числа идут нарастающим итогом, к каждой неделе прибавляются все предыдущие."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    Each count is divided by the cohort's size in its last week. It's a cohort retention report. Each user is counted just once per week.
  covered: [purpose, distinct]
  depth: []
  errors:
  - "Each count is divided by the cohort's size in its last week."
  clarity: good
