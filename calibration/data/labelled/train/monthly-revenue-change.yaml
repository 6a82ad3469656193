# Answers and labels are model-written.
snippet: monthly-revenue-change
answers:
- id: a1
  lang: en
  kind: regular
  text: |-
    Month-over-month revenue growth. It adds up the invoices for each region and month, counting only those that were paid, and shows how each figure moved.
  covered: [purpose, totals, paid]
  depth: []
  errors: []
  clarity: good
- id: a2
  lang: en
  kind: wrong
  text: |-
    A monthly growth report. Cents are totalled by region and month, and LAG pulls in the total from the row before. pct is the difference divided by the current month's revenue. It's rounded to one decimal.
  covered: [purpose, totals, lag]
  depth: []
  errors:
  - pct is the difference divided by the current month's revenue.
  clarity: good
- id: a3
  lang: en
  kind: weak
  text: |-
    some revenue report with two CTEs and a window function, only looks at paid invoices
  covered: [paid]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: good
  text: |-
    Динамика выручки по месяцам. Суммируем оплаченные счета по региону и месяцу, через LAG берём выручку из предыдущей строки и считаем прирост в процентах от неё. Если там ноль, благодаря NULLIF получим NULL, а не ошибку. Но в окне забыли PARTITION BY region, поэтому первый месяц региона сравнится с последним месяцем соседнего.
  covered: [purpose, totals, paid, lag, percent]
  depth: [zero-base]
  errors: []
  clarity: good
  bug: true
- id: a5
  lang: en
  kind: wrong
  text: |-
    shows how paid revenue went up or down each month a month with no sales is shown as 0 and i think the lag runs straight over from one region into the next so the first row of a region gets a nonsense number
  covered: [purpose, paid]
  depth: []
  errors:
  - a month with no sales is shown as 0
  clarity: average
  bug: true
- id: a6
  lang: en
  kind: perfect
  text: |-
    This tracks revenue growth from one month to the next. Paid invoices are totalled per region and month. LAG puts the preceding row's total beside each, and pct is the change as a percent of that earlier total. Rows are listed by region, then month.

    The 100.0 keeps the division from truncating, and a base of zero gives NULL rather than an error. A month with no paid invoices simply has no row, so April may be measured against February. Months are text, so the ordering only works in zero-padded YYYY-MM form. The sorting makes it about O(n log n).

    One defect: the window should be partitioned by region. As it stands, West's January is compared with whatever the previous region did last.
  covered: [purpose, totals, paid, lag, percent, order]
  depth: [zero-base, gap, decimal, cost, month-format]
  errors: []
  clarity: excellent
  bug: true
- id: a7
  lang: en
  kind: pasted
  text: |-
    LAG(revenue) OVER (ORDER BY region, month) AS base
    ROUND(100.0 * (revenue - base) / NULLIF(base, 0), 1) AS pct
    FROM paired ORDER BY region, month;
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: a8
  lang: uk
  kind: regular
  text: |-
    Рахує суму рахунків для кожного регіону за кожен місяць. У колонці pct видно, на скільки відсотків вона відрізняється від попередньої. Вивід упорядкований за регіоном, а всередині за місяцем.
  covered: [totals, percent, order]
  depth: []
  errors: []
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    Reports the month-to-month change in revenue, ordered by region and then month. Unpaid invoices are excluded. LAG looks ahead to the next month's figure. Multiplying by 100.0 turns the cents into dollars.
  covered: [purpose, paid, order]
  depth: []
  errors:
  - LAG looks ahead to the next month's figure.
  - Multiplying by 100.0 turns the cents into dollars.
  clarity: good
- id: a10
  lang: en
  kind: regular
  text: |-
    base is revenue from one row before, and pct say how many percent we grow from base. Here is mistake I think, OVER have no partition, so different regions are mixed when region change.
  covered: [lag, percent]
  depth: []
  errors: []
  clarity: average
  bug: true
- id: a11
  lang: ru
  kind: wrong
  text: |-
    Отчёт о том, как меняется выручка от месяца к месяцу. Берутся только оплаченные счета, суммы группируются по региону и месяцу. Месяцы, где выручка упала, в отчёт не попадают.
  covered: [purpose, totals, paid]
  depth: []
  errors:
  - Месяцы, где выручка упала, в отчёт не попадают.
  clarity: good
- id: a12
  lang: en
  kind: good
  text: |-
    Step 1, revenue = sum of cents per region/month. Step 2, LAG grabs the one before it. Step 3, (new - old) / old as a percentage, giving monthly growth, printed region by region in date order. It's 100.0 and not 100 so that you don't get integer division. If old is 0 the pct is just null. Drops come out negative.
  covered: [purpose, totals, lag, percent, order]
  depth: [decimal, zero-base]
  errors: []
  clarity: good
- id: b1
  lang: en
  kind: weak
  text: |-
    The query reads from the invoices table and has two common table expressions. It returns four columns.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: ru
  kind: regular
  text: |-
    Есть LAG и какой-то NULLIF. Берутся только оплаченные счета, их суммы складываются по региону и месяцу.
  covered: [paid, totals]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Shows month-on-month movement in revenue, and invoices that aren't paid never contribute. Going from 400 to 300 gives -25.0, measured against the earlier figure, so bad months aren't hidden. If the earlier figure is 0 nothing crashes, pct is just NULL.
  covered: [purpose, paid, percent]
  depth: [zero-base]
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    A report of monthly revenue growth. Cents are added up for each region and month. LAG reaches twelve rows back to get the number to compare against.
  covered: [purpose, totals]
  depth: []
  errors:
  - "LAG reaches twelve rows back to get the number to compare against."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    It shows how revenue moved from one month to the next. Whenever sales dropped, that line is hidden from the report. Only paid invoices go in.
  covered: [purpose, paid]
  depth: []
  errors:
  - "Whenever sales dropped, that line is hidden from the report."
  clarity: good
- id: b6
  lang: en
  kind: offtopic
  text: |-
    This query finds customers whose invoices are over 30 days overdue. It joins the payments table and sorts by the amount still owed. Finance teams often need reports like that.
  covered: []
  depth: []
  errors:
  - "This query finds customers whose invoices are over 30 days overdue."
  - "It joins the payments table and sorts by the amount still owed."
  clarity: good
