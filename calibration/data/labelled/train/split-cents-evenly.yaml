# Answers and labels are model-written.
snippet: split-cents-evenly
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    This is for splitting a restaurant bill fairly between friends, I think.
  covered: [purpose]
  depth: []
  errors: []
  clarity: good
- id: a2
  lang: en
  kind: regular
  text: |-
    Divides money into almost equal parts. It won't always divide exactly. In that case the first few people each pay a penny more, e.g. 100 over 3 is 34, 33, 33.
  covered: [purpose, leftover]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    throws if people is 0 or less then base is cents over people rounded down and extra is the mod then it fills an array with a slot for each person and returns it
  covered: [guard, base, array]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: uk
  kind: regular
  text: |-
    Ділить суму між людьми якомога рівніше, причому жодна копійка не губиться. На нуль чи від'ємну кількість людей кидає IllegalArgumentException. Про валюту нічого не знає.
  covered: [purpose, guard]
  depth: [total]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    - shares out an amount about equally
    - everyone gets the floored quotient to begin with
    - whatever remains is dealt out a cent apiece starting from index 0
    - result is a long[], one element for each payer
    Working in integer cents is the right call, doubles would give rounding trouble. Slightly unfair that it's always the same people who pay more.
  covered: [purpose, base, leftover, array]
  depth: [integer-money]
  errors: []
  clarity: good
- id: a6
  lang: ru
  kind: good
  text: |-
    Раскидывает сумму почти поровну. Каждому достаётся частное с округлением вниз, а остаток раздаём по одному центу первым в списке. Если людей меньше одного — исключение. Благодаря floorDiv и floorMod отрицательные суммы тоже делятся нормально. По времени линейно от числа людей.
  covered: [purpose, base, leftover, guard]
  depth: [negative, linear]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    allocate divides a sum of money into the most even shares possible and returns them as an array, one per participant. A head count below 1 is refused with IllegalArgumentException. Every share is the floor of cents/people, and the remainder is spread one cent at a time over the earliest entries, so the parts always total the input exactly.

    With 1 cent and 3 people the result is [1, 0, 0]. Refunds work thanks to floor arithmetic: -7 over two is [-3, -4]. Using long cents sidesteps floating-point error. It runs in O(people).
  covered: [purpose, base, leftover, guard, array]
  depth: [linear, tiny, negative, integer-money, total]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Splits a bill about evenly. It rejects zero or negative people with an exception. Each gets the rounded-down share. Whoever is first in the array covers the entire remainder.
  covered: [purpose, base, guard]
  depth: []
  errors:
  - Whoever is first in the array covers the entire remainder.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    it share the cents between persons near equal and give array with amount for every person. negative cents is not allowed and make exception. for 10 cents and 4 persons result is 2, 2, 3, 3
  covered: [purpose, array]
  depth: []
  errors:
  - negative cents is not allowed and make exception
  - for 10 cents and 4 persons result is 2, 2, 3, 3
  clarity: average
- id: a10
  lang: en
  kind: wrong
  text: |-
    An even split where the odd cents are handed to the first people, one each, so it all adds back up. extra is the quotient and base is the remainder.
  covered: [purpose, leftover]
  depth: [total]
  errors:
  - extra is the quotient and base is the remainder.
  clarity: good
- id: a11
  lang: ru
  kind: wrong
  text: |-
    Сначала проверка, что людей больше нуля, иначе исключение. Базовая доля — целая часть от деления. На выходе массив по числу людей. Суммы в нём уже переведены из центов в доллары.
  covered: [base, guard, array]
  depth: []
  errors:
  - Суммы в нём уже переведены из центов в доллары.
  clarity: good
- id: a12
  lang: en
  kind: offtopic
  text: |-
    The method works out the fewest coins needed to make change for an amount. It goes through the denominations from largest to smallest and takes as many of each as will fit. Greedy algorithms aren't always optimal.
  covered: []
  depth: []
  errors:
  - The method works out the fewest coins needed to make change for an amount.
  - It goes through the denominations from largest to smallest and takes as many of each as will fit.
  clarity: good
- id: b1
  lang: en
  kind: weak
  text: |-
    It is a static method that takes a long and an int. It has one if statement and one loop.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    Zero or negative people makes it throw. It works out a base and an extra. What comes back is an array with a slot for each person.
  covered: [guard, array]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Shares a bill as fairly as whole cents allow: 23 among 5 is 5, 5, 5, 4, 4. The remainder isn't dumped on one person, those at the front take a cent apiece. Not a cent vanishes or appears from nowhere.
  covered: [purpose, leftover]
  depth: [total]
  errors: []
  clarity: good
- id: b4
  lang: ru
  kind: wrong
  text: |-
    Делит сумму между людьми почти поровну. Лишние центы достаются случайно выбранным участникам. Если людей ноль или меньше, будет исключение.
  covered: [purpose, guard]
  depth: []
  errors:
  - "Лишние центы достаются случайно выбранным участникам."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    Divides money between people about equally and returns an array of each one's share. Any odd cents that don't divide are simply forgotten, so 10 among 3 is 3, 3, 3.
  covered: [purpose, array]
  depth: []
  errors:
  - "Any odd cents that don't divide are simply forgotten, so 10 among 3 is 3, 3, 3."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    It throws an exception when the number of people is not even. It splits a bill into near-equal parts. Everyone gets at least the floored quotient.
  covered: [purpose, base]
  depth: []
  errors:
  - "It throws an exception when the number of people is not even."
  clarity: good
