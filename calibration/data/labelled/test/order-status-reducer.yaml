# Answers and labels are model-written.
snippet: order-status-reducer
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    redux style reducer, order + action gives the new order
  covered: [purpose]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    State machine for an order. You can pay only while it's open. Shipping requires that it has been paid. It doesn't talk to a payment provider or a database.
  covered: [purpose, pay, ship]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    if you cancel after paying the cents go to owed and if it was open owed is 0 cancel after shipping is not possible all the breaks end up at the throw at the bottom so a wrong action for the status is an exception
  covered: [refund, illegal]
  depth: [cancel-shipped]
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: regular
  text: |-
    Конечный автомат заказа: по текущему состоянию и действию выдаёт следующее. На недопустимом переходе бросает ошибку. Функция чистая, переданный объект не меняет.
  covered: [purpose, illegal]
  depth: [pure]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Transition function for an order's lifecycle:
    - pay: only from open
    - ship: only from paid, adds the parcel id
    - cancel: closes it, and if money was taken that amount is noted as owed back
    - cancelling again just returns the same order
    `satisfies never` is there so tsc complains if someone adds an action and forgets the case.
  covered: [purpose, pay, ship, refund]
  depth: [cancel-twice, exhaustive]
  errors: []
  clarity: good
- id: a6
  lang: en
  kind: good
  text: |-
    this return next status of order for given action. ship works only when it is paid. when paid order is cancelled we remember that we owe this sum to client, but after shipping it is too late for cancel. all not allowed combination throw Error with action and status in text. no loops, so O(1)
  covered: [purpose, ship, illegal, refund]
  depth: [cancel-shipped, constant]
  errors: []
  clarity: average
- id: a7
  lang: en
  kind: perfect
  text: |-
    apply is a reducer that yields an order's next state for an action, without mutating the old one. Payment is valid only on an open order, and shipping only on a paid one. Cancelling closes the order, with the full payment recorded as owed if there was one. A shipped order can't be cancelled, while cancelling a closed order is idempotent and returns it as is.

    Every disallowed combination breaks out of the switch and throws. The default branch is a compile-time exhaustiveness check: a new action type without a case won't build.
  covered: [purpose, pay, ship, refund, illegal]
  depth: [cancel-twice, cancel-shipped, exhaustive, pure]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Moves an order to its next status based on the action. Paying needs an open order and shipping needs a paid one. If the action doesn't make sense for the status, it's ignored and you get the same order back.
  covered: [purpose, pay, ship]
  depth: []
  errors:
  - If the action doesn't make sense for the status, it's ignored and you get the same order back.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    order state machine that throws on bad transitions when it ships the cents field is dropped and only parcel is kept cancelling an open order gives the status cancelled
  covered: [purpose, illegal]
  depth: []
  errors:
  - when it ships the cents field is dropped and only parcel is kept
  - cancelling an open order gives the status cancelled
  clarity: average
- id: a10
  lang: uk
  kind: wrong
  text: |-
    Редюсер, який рахує наступний стан замовлення. Якщо скасувати оплачене, сплачена сума записується в owed. Відправлене замовлення теж можна скасувати, і гроші так само підуть в owed.
  covered: [purpose, refund]
  depth: []
  errors:
  - Відправлене замовлення теж можна скасувати, і гроші так само підуть в owed.
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    Given an order and an event it returns the updated order, never changing the one passed in. pay checks that the amount covers the order's price. You can't ship unless the status is paid.
  covered: [purpose, ship]
  depth: [pure]
  errors:
  - pay checks that the amount covers the order's price.
  clarity: good
- id: a12
  lang: ru
  kind: salad
  text: |-
    Тут есть switch, состояния, редюсер, union-типы, never, исключения и крайние случаи.
  covered: []
  depth: []
  errors: []
  clarity: poor
