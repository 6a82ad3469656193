# Answers and labels are model-written.
snippet: member-activity-streaks
answers:
- id: a1
  lang: en
  kind: regular
  text: |-
    Finds streaks, where a member came in on back-to-back days. For each streak you get the start day, the end day and the number of days. Anything under 3 days is left out.
  covered: [purpose, summary, minimum]
  depth: []
  errors: []
  clarity: good
- id: a2
  lang: en
  kind: wrong
  text: |-
    Detects consecutive-day visit streaks per member. Two visits on one day are collapsed into one first. Only each member's best streak is returned. The longest are at the top.
  covered: [purpose, dedupe, order]
  depth: []
  errors:
  - Only each member's best streak is returned.
  clarity: good
- id: a3
  lang: ru
  kind: weak
  text: |-
    что-то считает по визитам через row_number, оставляет только серии от трёх дней
  covered: [minimum]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: en
  kind: good
  text: |-
    Gaps and islands. After removing same-day repeats, it numbers each member's days 1, 2, 3. While the days are consecutive, the day and the number go up together. So their difference k doesn't change, and you can group on it to get each unbroken run, with its first day, last day and size. Miss even one day and k jumps, which starts a new run.
  covered: [purpose, dedupe, constant-key, summary]
  depth: [islands, one-gap]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: wrong
  text: |-
    streaks of days in a row for each member with from to and length k is how many days passed since the visit before a streak has to be more than 3 days to show
  covered: [purpose, summary]
  depth: []
  errors:
  - k is how many days passed since the visit before
  - a streak has to be more than 3 days to show
  clarity: average
- id: a6
  lang: en
  kind: perfect
  text: |-
    This lists each member's streaks of consecutive visiting days, using the gaps-and-islands trick. DISTINCT makes multiple visits in a day count once. Subtracting the row number from the day gives a value that is the same all through an unbroken run, so grouping by it isolates the runs. Each is reported with its start, end and length, provided that it lasted three days or more, longest first. One day off ends a streak: 1, 2, 4, 5 is two short runs and returns nothing.

    It relies on day_no being an integer that steps by one. The sort makes it O(n log n). Alternatively you could flag breaks with LAG and take a running sum of the flags.
  covered: [purpose, dedupe, constant-key, summary, minimum, order]
  depth: [islands, sort-cost, one-gap, lag, integers]
  errors: []
  clarity: excellent
- id: a7
  lang: en
  kind: offtopic
  text: |-
    The query calculates a seven-day moving average of visits for the whole site. Days with no visits are filled in with zero from a calendar table. Moving averages are useful for smoothing out weekly noise.
  covered: []
  depth: []
  errors:
  - The query calculates a seven-day moving average of visits for the whole site.
  - Days with no visits are filled in with zero from a calendar table.
  clarity: good
- id: a8
  lang: uk
  kind: regular
  text: |-
    Шукає серії днів поспіль, коли учасник заходив. Кілька візитів за день рахуються як один. Найдовші серії показує першими. Як саме працює k, я не розібрався.
  covered: [purpose, dedupe, order]
  depth: []
  errors: []
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    Lists members who visited on any three or more days, whether or not they were adjacent. Repeat visits within a day are ignored. Every row has the first day, last day and day count of its group, and it's sorted by that count descending.
  covered: [summary, order, dedupe]
  depth: []
  errors:
  - Lists members who visited on any three or more days, whether or not they were adjacent.
  clarity: good
- id: a10
  lang: en
  kind: regular
  text: |-
    Days 4,5,6 get number 1,2,3 so day minus number is always 3, same k for all days that go one after other. Then group by it, and HAVING keep only groups with 3 days and more.
  covered: [constant-key, minimum]
  depth: []
  errors: []
  clarity: average
- id: a11
  lang: ru
  kind: wrong
  text: |-
    Находит серии посещений подряд у каждого участника. У идущих подряд дней разность дня и номера строки одинаковая, по ней и группируем. Серии короче трёх дней отбрасываются. Сортировка по дате, сначала самые свежие серии.
  covered: [purpose, constant-key, minimum]
  depth: []
  errors:
  - Сортировка по дате, сначала самые свежие серии.
  clarity: good
- id: a12
  lang: en
  kind: good
  text: |-
    Duolingo-style streak leaderboard: every run of 3+ days in a row per member, showing when it began, when it ended and how long it was, biggest first. One member can appear several times. It only works because day_no is a plain integer day counter, timestamps would break it. I'd have used LAG to mark the breaks and summed those up, same result.
  covered: [purpose, summary, minimum, order]
  depth: [lag, integers]
  errors: []
  clarity: good
