# Answers and labels are model-written.
snippet: prefix-sum-ranges
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    class that makes a table from a vector and then looks things up in it
  covered: []
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Lets you get the total of any section of an array. The constructor stores cumulative sums. Then a query is only one cumulative sum minus another.
  covered: [purpose, running-totals, subtract]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    between counts from but stops just before to like iterators do and if from is bigger than to or to is off the end you get out_of_range
  covered: [half-open, throws]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: regular
  text: |-
    Префиксные суммы: один раз считаем их в конструкторе, а потом за O(1) отвечаем, чему равна сумма на отрезке. Сам исходный вектор не хранится.
  covered: [purpose, running-totals]
  depth: [time]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Sum of values[from..to), end not included. It's computed as table_[to] - table_[from]. If both indices are equal that's simply 0. They use long long so adding up lots of big ints won't overflow. Negative numbers are no problem.
  covered: [purpose, subtract, half-open]
  depth: [empty-range, wide]
  errors: []
  clarity: good
- id: a6
  lang: es
  kind: good
  text: |-
    Sirve para consultar la suma de un tramo del vector. El constructor va guardando las sumas acumuladas, con un cero al principio para no tratar aparte los tramos que empiezan en 0. Si el rango está al revés o se sale, lanza una excepción. Si los valores cambiaran, convendría un árbol de Fenwick.
  covered: [purpose, running-totals, throws]
  depth: [sentinel, updates]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    Series answers range-sum queries over a fixed list. On construction it records the cumulative total after each element, as 64-bit integers to avoid overflow. between(from, to) is then the difference of two such totals, covering from inclusive to to exclusive. Indices that are backwards or beyond the data raise out_of_range.
    Each query is constant time after the linear setup. The initial 0 means a range starting at index 0 needs no special handling, and from == to gives 0. The data cannot be updated; if that were needed, a Fenwick tree would be the better structure.
  covered: [purpose, running-totals, subtract, half-open, throws]
  depth: [time, empty-range, sentinel, updates, wide]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Precomputes prefix sums so it can tell you the sum over a range. Both ends are included, so between(0, 2) adds up three elements.
  covered: [purpose, running-totals]
  depth: []
  errors:
  - Both ends are included, so between(0, 2) adds up three elements.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    constructor sort the values from small to big. between is minus of two totals from table. wrong indexes make exception. table have same size as the input
  covered: [subtract, throws]
  depth: []
  errors:
  - constructor sort the values from small to big
  - table have same size as the input
  clarity: average
- id: a10
  lang: uk
  kind: wrong
  text: |-
    Рахує суму на відрізку за заздалегідь накопиченими сумами. Якщо переплутати межі місцями, вийде та сама сума, але з мінусом. Метод between константний.
  covered: [purpose, running-totals]
  depth: []
  errors:
  - Якщо переплутати межі місцями, вийде та сама сума, але з мінусом.
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    Keeps running totals and subtracts two of them per call, in constant time. The difference is divided by the length, so what you get is the average of that range.
  covered: [running-totals, subtract]
  depth: [time]
  errors:
  - The difference is divided by the length, so what you get is the average of that range.
  clarity: good
- id: a12
  lang: ru
  kind: offtopic
  text: |-
    Этот класс разворачивает массив на месте. Два указателя идут навстречу друг другу и меняют элементы местами, пока не встретятся. Такое часто спрашивают на собеседованиях.
  covered: []
  depth: []
  errors:
  - Этот класс разворачивает массив на месте.
  - Два указателя идут навстречу друг другу и меняют элементы местами, пока не встретятся.
  clarity: good
- id: b1
  lang: en
  kind: weak
  text: |-
    The class is constructed from a vector of ints. It has one const method that takes two numbers.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    The constructor fills some table and the method looks at two places in it. Backwards or too large indices make it throw out_of_range.
  covered: [throws]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Gives the total of a slice. For 5, -2, 7, 10, between(1, 3) is 5, since position 1 counts and position 3 doesn't. It never re-adds the elements: cumulative sums are prepared at construction and a query is one minus another.
  covered: [purpose, half-open, running-totals, subtract]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    It's for range sum queries. The constructor sorts the values before doing anything else. Each answer is the difference of two prefix sums.
  covered: [purpose, subtract]
  depth: []
  errors:
  - "The constructor sorts the values before doing anything else."
  clarity: good
- id: b5
  lang: ru
  kind: wrong
  text: |-
    В конструкторе заранее считаются накопленные суммы. На неверный диапазон бросается исключение. between(10, 20) складывает те числа, которые по величине больше 10 и меньше 20.
  covered: [running-totals, throws]
  depth: []
  errors:
  - "between(10, 20) складывает те числа, которые по величине больше 10 и меньше 20."
  clarity: average
- id: b6
  lang: en
  kind: wrong
  text: |-
    Sums any index range of a list, using cumulative totals built up front. A query divides one stored total by another.
  covered: [purpose, running-totals]
  depth: []
  errors:
  - "A query divides one stored total by another."
  clarity: good
