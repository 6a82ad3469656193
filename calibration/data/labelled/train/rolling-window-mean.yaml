# Answers and labels are model-written.
snippet: rolling-window-mean
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    does some math on the floats, adding and dividing, and gives you a new vec
  covered: []
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Sliding average with a window of span samples. You get no output until span samples have been seen, so the result is a bit shorter than the input. Handy for noisy sensor data.
  covered: [purpose, full-only]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    asserts span isnt zero otherwise panic then each x goes into acc and the one from span steps ago comes out of acc and it pushes acc over span
  covered: [adds, subtracts]
  depth: [positive]
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: regular
  text: |-
    Скользящее среднее. Сумму не пересчитывают каждый раз, а просто докидывают в неё очередной элемент, поэтому выходит O(n) при любом окне. Все веса одинаковые.
  covered: [purpose, adds]
  depth: [time]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Simple moving average. One total is carried along. The incoming sample is added to it. The sample that fell off the back is taken away. If you have fewer samples than span you get an empty Vec, and span = 0 trips the assert. The slice isn't changed.
  covered: [purpose, adds, subtracts]
  depth: [short, positive]
  errors: []
  clarity: good
- id: a6
  lang: uk
  kind: good
  text: |-
    Рахує ковзне середнє по вікну span. Елемент, що випав із вікна, віднімається від суми. Доки вікно не заповнилось, у результат нічого не пишемо. Обережно з NaN: один такий зіпсує всі подальші значення. Ще може накопичуватися похибка округлення, чесно підсумовувати кожне вікно було б точніше, хоч і повільніше.
  covered: [purpose, subtracts, full-only]
  depth: [nan, windows]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    It smooths a series by returning the mean of each group of span neighbouring samples. A single accumulator is maintained: every sample is added when it arrives and subtracted again when the window has moved past it. Results only start once a complete window is available.
    That makes it linear no matter how wide the window is. An input shorter than span returns nothing, and a span of zero panics. Floats are the weak spot: after one NaN the accumulator never recovers, so all following means are NaN, and rounding drift builds up, which re-summing each window would avoid at extra cost.
  covered: [purpose, adds, subtracts, full-only]
  depth: [time, short, nan, windows, positive]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Rolling mean. New values go into acc and expired ones are deducted from it. For the first couple of positions it averages however many samples it has so far, so you get one output per input.
  covered: [purpose, adds, subtracts]
  depth: []
  errors:
  - For the first couple of positions it averages however many samples it has so far, so you get one output per input.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    it cut the array to separate blocks of span size, they not overlap, and give average for each block. every number is added to acc. span zero will panic
  covered: [adds]
  depth: [positive]
  errors:
  - it cut the array to separate blocks of span size, they not overlap, and give average for each block
  clarity: average
- id: a10
  lang: en
  kind: wrong
  text: |-
    Moving average over the last span values, emitting nothing until it has that many. The sum gets divided by the total number of samples. Each mean is rounded to two decimals before being pushed.
  covered: [purpose, full-only]
  depth: []
  errors:
  - The sum gets divided by the total number of samples.
  - Each mean is rounded to two decimals before being pushed.
  clarity: good
- id: a11
  lang: ru
  kind: wrong
  text: |-
    Сглаживает ряд скользящим средним, самое старое значение из суммы вычитается. Сложность O(n*k), где k это ширина окна. Возвращает новый вектор.
  covered: [purpose, subtracts]
  depth: []
  errors:
  - Сложность O(n*k), где k это ширина окна.
  clarity: good
- id: a12
  lang: en
  kind: salad
  text: |-
    It uses a window, a sum, an average, a loop, an assert and handles edge cases and complexity.
  covered: []
  depth: []
  errors: []
  clarity: poor
- id: b1
  lang: en
  kind: weak
  text: |-
    It takes a slice of floats and a size. It goes over the slice and returns a vector.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: ru
  kind: weak
  text: |-
    Есть assert и два условия с индексом и span. Каждое новое число прибавляется к накопленной сумме.
  covered: [adds]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Sliding average where no value counts more than another. For 2, 4, 6, 8 with span 3 you get just 4 and 6, as incomplete windows produce nothing. It never re-adds a window, it only takes off the number that fell out, so it's linear however wide the span.
  covered: [purpose, subtracts, full-only]
  depth: [time]
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Calculates a rolling mean by adding each sample to a running total. For every output the total is divided by the number of samples seen so far.
  covered: [purpose, adds]
  depth: []
  errors:
  - For every output the total is divided by the number of samples seen so far.
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    You always get exactly one output number per input number. It's a moving average, and the oldest sample is taken off the sum as the window slides.
  covered: [purpose, subtracts]
  depth: []
  errors:
  - You always get exactly one output number per input number.
  clarity: good
- id: b6
  lang: ru
  kind: offtopic
  text: |-
    Функция ищет в сигнале локальные максимумы, сравнивая каждый отсчёт с соседями. Возвращает индексы пиков, которые выше порога. В обработке сигналов такое нужно часто.
  covered: []
  depth: []
  errors:
  - Функция ищет в сигнале локальные максимумы, сравнивая каждый отсчёт с соседями.
  - Возвращает индексы пиков, которые выше порога.
  clarity: good
