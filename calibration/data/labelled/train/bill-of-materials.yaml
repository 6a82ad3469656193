# Answers and labels are model-written.
snippet: bill-of-materials
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    recursive cte that goes down the tree of parts starting at the product, then some joins with stock at the end
  covered: [descends]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Tells you what you'd have to buy to build :batch of a product. It recursively expands the product into its components, their components and so on. n is what you need less what you've already got. It's read-only, nothing gets reserved.
  covered: [purpose, descends, shortfall]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: wrong
  text: |-
    This is a shortage report for a production run. The CTE starts at the product and follows links downward until there are no more children. At each level the child's qty is added to the parent's units. If a part turns up in more than one branch, the amounts are totalled. Then on_hand is subtracted to get the number shown.
  covered: [purpose, descends, summed, shortfall]
  depth: []
  errors:
  - At each level the child's qty is added to the parent's units.
  clarity: good
- id: a4
  lang: ru
  kind: good
  text: |-
    Считаем, каких деталей не хватит на партию. Рекурсивно раскрываем состав изделия сверху вниз и по пути перемножаем количества: 2 колеса по 32 спицы дают 64. Оставляем только листья, то есть то, что само ни из чего не собирается. Одинаковые детали из разных узлов складываем. Если детали нет в stock, считаем, что её ноль.
  covered: [purpose, descends, multiplies, leaves, summed]
  depth: [no-stock]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: salad
  text: |-
    This involves recursion, a CTE, UNION ALL, parts, quantities, leaves, stock, COALESCE and cycles.
  covered: []
  depth: []
  errors: []
  clarity: poor
- id: a6
  lang: en
  kind: wrong
  text: |-
    finds the missing components for making the batch quantities get multiplied as you go deeper the not exists throws out the bottom level parts so you only see assemblies and its sorted with the biggest shortage on top parts you have enough of show up with 0
  covered: [purpose, multiplies]
  depth: []
  errors:
  - the not exists throws out the bottom level parts so you only see assemblies
  - parts you have enough of show up with 0
  clarity: average
- id: a7
  lang: en
  kind: perfect
  text: |-
    The query produces a purchase list: the parts we lack to make :batch units of :product. `walk` recurses from the product down through every level of assembly, multiplying quantities on the way. `totals` keeps only raw parts, those that aren't a parent of anything, and adds up the demand for each across all branches. The output is demand minus inventory, where positive; a part absent from stock counts as zero available.

    UNION ALL is essential, since plain UNION would collapse two identical demands and we'd order too few. Inventory is only consulted for raw parts, so ready-made assemblies on the shelf save nothing. A shared assembly is expanded once per route to it, which can get exponential, and a loop in links would never terminate.
  covered: [purpose, descends, multiplies, leaves, summed, shortfall]
  depth: [union-all, no-stock, assemblies, paths, acyclic]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: regular
  text: |-
    In totals it take only the parts who have no children, and make sum for each because same screw can be in many places. After, from this sum is minus the on_hand, that is n. The first part with RECURSIVE is difficult for me.
  covered: [leaves, summed, shortfall]
  depth: []
  errors: []
  clarity: average
- id: a9
  lang: uk
  kind: wrong
  text: |-
    Запит показує, яких деталей бракує для випуску партії. Рекурсія спускається від виробу до всіх його складників. Якщо деталі взагалі немає в таблиці stock, вона у звіт не потрапить.
  covered: [purpose, descends]
  depth: []
  errors:
  - Якщо деталі взагалі немає в таблиці stock, вона у звіт не потрапить.
  clarity: good
- id: a10
  lang: en
  kind: good
  text: |-
    - BOM explosion, result = components we're short of for the order
    - anchor: direct children × batch. recursive part: their children × the units so far, all the way down
    - intermediate assemblies are filtered out, only base parts get listed
    - flaw: having finished sub-assemblies in stock doesn't lower the numbers
    - no cycle protection, if A contains B contains A it spins forever
  covered: [purpose, descends, multiplies, leaves]
  depth: [acyclic, assemblies]
  errors: []
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    Works out the deficit of each raw material for a build. Per-unit quantities multiply through the hierarchy, and the figure reported is required minus available. The rows come out with the smallest deficit first. Afterwards the used amounts are deducted from the stock table.
  covered: [purpose, multiplies, shortfall]
  depth: []
  errors:
  - The rows come out with the smallest deficit first.
  - Afterwards the used amounts are deducted from the stock table.
  clarity: good
- id: a12
  lang: ru
  kind: regular
  text: |-
    Это список того, что надо докупить, чтобы собрать batch изделий. Потребность в одной и той же детали суммируется по всем местам, где она встречается. LEFT JOIN с COALESCE нужен, чтобы отсутствующая на складе позиция шла как нулевой остаток.
  covered: [purpose, summed]
  depth: [no-stock]
  errors: []
  clarity: good
- id: b1
  lang: en
  kind: weak
  text: |-
    The query reads two tables called links and stock. It has two parameters and a WITH clause, and it returns two columns.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    Something happens with the quantities, and the stock table is involved too. If the same bolt turns up in three branches, those amounts get added into one figure.
  covered: [summed]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Tells you what you still have to buy to make the batch. 3 drawers with 4 screws apiece is 12 screws, and with 5 on the shelf you see 7. Drawers themselves never show up, only things that can't be broken down further. Nothing is written to stock.
  covered: [purpose, multiplies, shortfall, leaves]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Lists the components we lack for a production run. It recurses from the product down through every nested assembly. The smallest shortage is printed at the top. The number shown is the needed amount divided by what is in the warehouse.
  covered: [purpose, descends]
  depth: []
  errors:
  - "The smallest shortage is printed at the top."
  - "The number shown is the needed amount divided by what is in the warehouse."
  clarity: good
- id: b5
  lang: ru
  kind: wrong
  text: |-
    Запрос списывает нужные детали со склада. Он показывает, каких деталей не хватает на партию изделия. Количества по цепочке вложенности перемножаются.
  covered: [purpose, multiplies]
  depth: []
  errors:
  - "Запрос списывает нужные детали со склада."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    Finds the parts you don't have enough of to build the batch. A part used in several places has its quantities averaged. n is the need less whatever we already own.
  covered: [purpose, shortfall]
  depth: []
  errors:
  - "A part used in several places has its quantities averaged."
  clarity: good
