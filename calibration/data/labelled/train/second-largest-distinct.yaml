# Answers and labels are model-written.
snippet: second-largest-distinct
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    loops over the offers comparing them with a and b and returns a price wrapped in optional
  covered: []
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Looks like a second-price auction: the answer is the bid just below the top one. If no such bid exists the Optional comes back empty. It doesn't sort anything.
  covered: [purpose, absent]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    a is biggest until now and b is next biggest. when come offer more big than a, the old a go down to b and offer become a. in the end b is returned
  covered: [tracks, demote]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: regular
  text: |-
    Ищет второй по величине элемент за один проход, O(n). Повторы максимума не считаются: для 7, 7, 3 ответ 3. Исходный массив не трогает.
  covered: [purpose, duplicates]
  depth: [linear]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Returns the 2nd highest number. It carries the top two along while iterating. Seeing the max again changes nothing because both comparisons are strict. So with all-equal input there's no runner up and you get Optional.empty. Starting from null rather than 0 means it's fine with negative numbers too.
  covered: [purpose, tracks, duplicates, absent]
  depth: [negatives]
  errors: []
  clarity: good
- id: a6
  lang: uk
  kind: good
  text: |-
    Шукаємо друге за величиною число. У a і b тримаємо два найбільші з переглянутих. З'явився новий рекорд — попередній переїжджає в b. Якщо другого так і не знайшлося, буде порожній Optional. Можна було б прибрати дублікати й відсортувати, але це повільніше.
  covered: [purpose, tracks, demote, absent]
  depth: [sort]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    price finds the second-highest distinct offer. During one O(n) pass, a and b hold the best and next-best values so far, with b always strictly below a. An offer that beats a pushes the previous leader down into b. One that merely ties a is disregarded. When no runner-up exists the result is Optional.empty(), and that includes a zero-length array, which doesn't crash. Since null is the marker for "unset", negatives behave: [-8, -2] gives -8. Deduplicating and sorting would reach the same answer in O(n log n), which is worse.
  covered: [purpose, tracks, demote, duplicates, absent]
  depth: [linear, negatives, empty, sort, order]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Gets the second biggest offer by remembering the two best ones as it loops. If two people both bid the top amount, that amount is what's returned.
  covered: [purpose, tracks]
  depth: []
  errors:
  - If two people both bid the top amount, that amount is what's returned.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    second max of the array when a bigger one shows up the previous max slides into b with only one element you get that element back
  covered: [purpose, demote]
  depth: []
  errors:
  - with only one element you get that element back
  clarity: average
- id: a10
  lang: ru
  kind: wrong
  text: |-
    В цикле храним два наибольших значения. В конце возвращается разница между ними. Если второго значения нет, Optional будет пустой. Обход идёт с конца массива.
  covered: [tracks, absent]
  depth: []
  errors:
  - В конце возвращается разница между ними.
  - Обход идёт с конца массива.
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    Runner-up value in linear time. Both variables start at Integer.MIN_VALUE. Duplicates of the largest are skipped, and you get an empty Optional if there isn't a second one.
  covered: [purpose, duplicates, absent]
  depth: [linear]
  errors:
  - Both variables start at Integer.MIN_VALUE.
  clarity: good
- id: a12
  lang: en
  kind: pasted
  text: |-
    for (int offer : offers) { if (a == null || offer > a) { b = a; a = offer; } } return Optional.ofNullable(b);
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: b1
  lang: en
  kind: weak
  text: |-
    The method takes an array of integers and goes through it with a for loop. It returns an Optional.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: uk
  kind: weak
  text: |-
    Тут є перевірки на null і щось з Optional. Коли трапляється новий максимум, попередній переходить на друге місце.
  covered: [demote]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Gives the runner-up number, not the biggest. A tie at the top doesn't count, so 8, 8, 5 yields 5, and 7, 7 yields an empty Optional rather than 7. The array is never rearranged.
  covered: [purpose, duplicates, absent]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Finds the second highest offer by remembering the top two while looping. If there's only one offer it throws NoSuchElementException.
  covered: [purpose, tracks]
  depth: []
  errors:
  - "If there's only one offer it throws NoSuchElementException."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    When two people both bid the top amount, that same amount is what comes back. It looks for the second biggest number and gives an empty Optional if there isn't one.
  covered: [purpose, absent]
  depth: []
  errors:
  - "When two people both bid the top amount, that same amount is what comes back."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    Returns the second largest element. Values smaller than the current maximum are ignored. Two variables hold the best and second best so far.
  covered: [purpose, tracks]
  depth: []
  errors:
  - "Values smaller than the current maximum are ignored."
  clarity: good
