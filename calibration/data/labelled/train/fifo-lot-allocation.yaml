# Answers and labels are model-written.
snippet: fifo-lot-allocation
answers:
- id: a1
  lang: en
  kind: wrong
  text: |-
    It costs each sale from the most recently received lots first. Running sums give each lot and sale an interval of units.
  covered: [ranges]
  depth: []
  errors:
  - |-
    It costs each sale from the most recently received lots first.
- id: a2
  lang: en
  kind: wrong
  text: |-
    FIFO cost of goods for every sale. units is the bigger hi minus the smaller lo.
  covered: [purpose]
  depth: []
  errors:
  - |-
    units is the bigger hi minus the smaller lo.
- id: a3
  lang: en
  kind: wrong
  text: |-
    Sales join to lots of the same sku where the ranges overlap. rest is how much stock is left after the sale.
  covered: [overlap-join]
  depth: []
  errors:
  - |-
    rest is how much stock is left after the sale.
- id: a4
  lang: ru
  kind: wrong
  text: |-
    Стоимость это сумма взятых из каждой партии штук на её цену. Продажа, на которую не хватило ни одной партии, из результата пропадает.
  covered: [cost]
  depth: []
  errors:
  - |-
    Продажа, на которую не хватило ни одной партии, из результата пропадает.
- id: a5
  lang: en
  kind: wrong
  text: |-
    rest is the part of the sale with no stock behind it. a sale can only use lots received before it. output is ordered by sold_on
  covered: [rest]
  depth: []
  errors:
  - |-
    a sale can only use lots received before it.
  - |-
    output is ordered by sold_on
- id: a6
  lang: en
  kind: wrong
  text: |-
    Works out each sale's cost, oldest stock first. The used amounts are subtracted from qty in the lots table.
  covered: [purpose]
  depth: []
  errors:
  - |-
    The used amounts are subtracted from qty in the lots table.
- id: a7
  lang: uk
  kind: wrong
  text: |-
    Розмір перетину діапазонів це кількість, узята з партії. У підсумку маємо виручку від кожного продажу.
  covered: [units]
  depth: []
  errors:
  - |-
    У підсумку маємо виручку від кожного продажу.
- id: a8
  lang: en
  kind: wrong
  text: |-
    Cumulative quantities turn lots and sales into ranges. Expired lots are filtered out beforehand.
  covered: [ranges]
  depth: []
  errors:
  - |-
    Expired lots are filtered out beforehand.
- id: a9
  lang: ru
  kind: wrong
  text: |-
    Считает себестоимость каждой продажи по FIFO. Недостающие штуки оцениваются по цене последней партии.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Недостающие штуки оцениваются по цене последней партии.
- id: a10
  lang: en
  kind: weak
  text: |-
    The last column is not remaining stock, it's the units of the sale that nothing covered. No table is updated.
  covered: [rest]
  depth: []
  errors: []
- id: a11
  lang: en
  kind: regular
  text: |-
    Running totals make unit ranges, each sale joins the same sku's lots that overlap it, and the overlap is how much it takes from each. Date ties are broken by id.
  covered: [ranges, overlap-join, units]
  depth: []
  errors: []
- id: a12
  lang: en
  kind: weak
  text: |-
    The two dates are never compared, so a sale can draw on a lot that arrived later. You get one row per sale, not per pair.
  covered: []
  depth: [future-lots]
  errors: []
- id: a13
  lang: ru
  kind: weak
  text: |-
    Продажа без остатков не пропадает и получает стоимость 0, а не NULL. Средняя цена тут нигде не используется.
  covered: []
  depth: [no-stock]
  errors: []
- id: a14
  lang: en
  kind: weak
  text: |-
    one lot can supply several sales but the same unit is never given out twice. ranges that only touch at the edge dont join
  covered: []
  depth: [no-double-use]
  errors: []
- id: b1
  lang: en
  kind: weak
  text: |-
    The query works on a lots table and a sales table. It defines three CTEs and uses window functions and CASE expressions.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    It has lo and hi columns, a join and a rest column. For the cost, the amount pulled from each lot is multiplied by that lot's price and these are added up.
  covered: [cost]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Works out what each sale cost us, never touching a newer delivery until the older is used up. With 3 bought at $2 and then 4 at $5, selling 9 costs $26 and leaves 2 unsupplied in rest. It isn't revenue, and lots is not modified.
  covered: [purpose, cost, rest]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: uk
  kind: wrong
  text: |-
    Рахує собівартість кожного продажу за FIFO. Накопичувальні суми перетворюють партії та продажі на відрізки одиниць. Партії з однаковою датою впорядковуються за ціною, спершу дешевші. Стовпець rest показує прибуток від продажу.
  covered: [purpose, ranges]
  depth: []
  errors:
  - "Партії з однаковою датою впорядковуються за ціною, спершу дешевші."
  - "Стовпець rest показує прибуток від продажу."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    FIFO cost of goods for each sale. If a sale spans three deliveries you get three lines for it in the final output. Sales are joined to lots of the same sku where their intervals intersect.
  covered: [purpose, overlap-join]
  depth: []
  errors:
  - "If a sale spans three deliveries you get three lines for it in the final output."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    The size of the overlap is the quantity left in that lot after the sale. The query prices each sale from the earliest stock onward, and also reports how many units couldn't be filled.
  covered: [purpose, rest]
  depth: []
  errors:
  - "The size of the overlap is the quantity left in that lot after the sale."
  clarity: good
