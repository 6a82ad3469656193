# Answers and labels are model-written.
snippet: first-overdraft
answers:
- id: a1
  lang: en
  kind: regular
  text: |-
    For each account, when did it first go below zero? It builds up the balance entry by entry with a windowed SUM, where debits count as minus and everything else as plus.
  covered: [purpose, running, signs]
  depth: []
  errors: []
  clarity: good
- id: a2
  lang: en
  kind: wrong
  text: |-
    Calculates a cumulative balance per account, taking debits away and adding the rest. It then picks out the day on which each account was deepest in the red. The sign is flipped so that the overdraft shows as a positive number.
  covered: [running, signs, amount]
  depth: []
  errors:
  - It then picks out the day on which each account was deepest in the red.
  clarity: good
- id: a3
  lang: ru
  kind: weak
  text: |-
    тут оконной функцией считается баланс нарастающим итогом по каждому счёту, а потом что-то нумеруется
  covered: [running]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: en
  kind: good
  text: |-
    CTE a gives every entry the account's balance so far. CTE b throws away rows that aren't negative and numbers the remainder chronologically, so rn = 1 is the account's first overdraft. -level is just so you see 500 rather than -500. Hitting exactly zero doesn't count. It's split into steps since you can't put a window function in a WHERE.
  covered: [purpose, running, numbering, amount]
  depth: [zero, layers]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: offtopic
  text: |-
    The query moves money between two accounts inside a transaction. It subtracts the amount from the sender and adds it to the receiver, rolling back if funds are insufficient. Transactions are important for keeping data consistent.
  covered: []
  depth: []
  errors:
  - The query moves money between two accounts inside a transaction.
  - It subtracts the amount from the sender and adds it to the receiver, rolling back if funds are insufficient.
  clarity: good
- id: a6
  lang: en
  kind: wrong
  text: |-
    gives first date each account went negative using a running sum for the account entries that are not debit count as zero accounts that never went negative come out with null for the date
  covered: [purpose, running]
  depth: []
  errors:
  - entries that are not debit count as zero
  - accounts that never went negative come out with null for the date
  clarity: average
- id: a7
  lang: en
  kind: perfect
  text: |-
    This reports the first moment each account was overdrawn. A window SUM gives the account's balance after every entry, with debits negated and any other kind added. Same-day entries go in id order, so a debit just ahead of that day's salary can trigger it. Next, the negative rows alone are ranked by date, and the earliest is returned with its deficit shown as a positive figure. A balance of exactly zero isn't an overdraft.

    The nesting is there because window results can't be filtered at the level that computes them. The sort makes it O(n log n). It assumes that accounts open at zero and every entry is present; archive old rows and the balances are wrong.
  covered: [purpose, running, signs, numbering, amount]
  depth: [cost, zero, same-day, layers, from-zero]
  errors: []
  clarity: excellent
- id: a8
  lang: uk
  kind: regular
  text: |-
    Для кожного рахунку знаходить дату, коли він уперше пішов у мінус. Суму боргу показує додатним числом. Якщо баланс опускався лише до нуля, рахунку у вибірці не буде. Сортування результату немає.
  covered: [purpose, amount]
  depth: [zero]
  errors: []
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    Finds each account's first overdraft. level is a running total per account in which a debit is negative and a credit positive. Rows are partitioned by account_id and ordered by date. The amount column is the value of the withdrawal that caused it.
  covered: [purpose, running, signs]
  depth: []
  errors:
  - The amount column is the value of the withdrawal that caused it.
  clarity: good
- id: a10
  lang: en
  kind: regular
  text: |-
    If kind is debit the cents go with minus, else with plus. Then only rows where level is under 0 receive a number 1,2,3 by date. When two rows has same date, smaller id go first.
  covered: [signs, numbering]
  depth: [same-day]
  errors: []
  clarity: average
- id: a11
  lang: ru
  kind: wrong
  text: |-
    Ищет первый уход в минус по каждому счёту. Сначала считается текущий остаток после каждой проводки, затем отрицательные строки нумеруются по дате и берётся первая. Если счёт потом вернулся в плюс, в результат он не попадёт.
  covered: [purpose, running, numbering]
  depth: []
  errors:
  - Если счёт потом вернулся в плюс, в результат он не попадёт.
  clarity: good
- id: a12
  lang: en
  kind: good
  text: |-
    Imagine a bank statement with a balance column, one statement per account: money out subtracts, money in adds. The query gives you the first line where that column is negative, with the date and how much was owed (as a plus number). It doesn't matter whether they paid it back later. There's no opening balance anywhere, so it only works if entries goes back to day one.
  covered: [purpose, running, signs, amount]
  depth: [from-zero]
  errors: []
  clarity: good
- id: b1
  lang: en
  kind: weak
  text: |-
    The query reads from the entries table and has two common table expressions. It returns three columns.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    Window functions are used, and there's a row number and an amount column. Debits count as minus, everything else as plus.
  covered: [signs]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Shows when each account first dipped into the red, even if it has recovered since. Going from 300 to -120 is reported as 120, with no minus sign. An account that only ever touches zero isn't listed.
  covered: [purpose, amount]
  depth: [zero]
  errors: []
  clarity: good
- id: b4
  lang: uk
  kind: wrong
  text: |-
    Запит шукає, коли кожен рахунок уперше пішов у мінус. Віконна сума рахує поточний баланс для кожного рахунку. Наприкінці суму ділять на 100, щоб перевести центи в долари.
  covered: [purpose, running]
  depth: []
  errors:
  - "Наприкінці суму ділять на 100, щоб перевести центи в долари."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    The point is to get the deepest each account has ever been in debt. It keeps a running total per account, taking debits off and adding the rest.
  covered: [running, signs]
  depth: []
  errors:
  - "The point is to get the deepest each account has ever been in debt."
  clarity: good
- id: b6
  lang: en
  kind: offtopic
  text: |-
    The query joins customers to their invoices and totals the revenue for each month. A HAVING clause then keeps the months above the yearly average.
  covered: []
  depth: []
  errors:
  - "The query joins customers to their invoices and totals the revenue for each month."
  - "A HAVING clause then keeps the months above the yearly average."
  clarity: good
