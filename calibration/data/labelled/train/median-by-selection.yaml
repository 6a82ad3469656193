# Answers and labels are model-written.
snippet: median-by-selection
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    Gives you the median of some doubles. Not sure what nth_element is.
  covered: [purpose]
  depth: []
  errors: []
  clarity: good
- id: a2
  lang: en
  kind: regular
  text: |-
    median if theres an odd number of values you get the one in the middle and if its even you get halfway between the two middle ones
  covered: [purpose, odd, even]
  depth: []
  errors: []
  clarity: average
- id: a3
  lang: en
  kind: regular
  text: |-
    nth_element shuffles xs just enough that the centre slot holds what it would hold after a sort, with the smaller stuff on its left. That left part is in no particular order. So to get the other central value it takes the max of it.
  covered: [partial, lower]
  depth: []
  errors: []
  clarity: good
- id: a4
  lang: ru
  kind: regular
  text: |-
    Считает медиану. Для пустого вектора вернёт nullopt. Вектор принимается по значению, так что у вызывающего ничего не перемешается. Это не среднее арифметическое, выбросы на неё почти не влияют.
  covered: [purpose]
  depth: [empty, copy]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Median via quickselect. It avoids a full sort and only gets the middle position right, so it's linear on average instead of n log n. Even sizes have two central numbers. Those get averaged, using std::midpoint, which doesn't overflow. No data means nullopt.
  covered: [purpose, partial, even]
  depth: [time, selection, empty]
  errors: []
  clarity: good
- id: a6
  lang: uk
  kind: good
  text: |-
    Шукає медіану. За непарної кількості це просто центральний елемент. За парної береться середнє двох центральних, причому менший з них знаходять як максимум лівої половини. Для потоку, де числа постійно надходять, краще підійшли б дві купи.
  covered: [purpose, odd, even, lower]
  depth: [heaps]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    The function returns the median of the values. Rather than sorting everything, it uses nth_element, a quickselect-style partition, to settle only the middle position. If the length is odd, that element is the answer. If it is even, the answer is the mean of the two central values, the lower of which is obtained by taking the maximum of the left half.
    Expected time is O(n). An empty vector has no median and yields nullopt. The argument is taken by value, so the rearranging never affects the caller.
  covered: [purpose, partial, odd, even, lower]
  depth: [time, empty, selection, copy]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Median of a vector. It starts by sorting all the numbers in ascending order. Odd length gives the central one, even length the average of the central two.
  covered: [purpose, odd, even]
  depth: []
  errors:
  - It starts by sorting all the numbers in ascending order.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    find median value. empty vector give nullopt. duplicates is removed before. for 1 2 3 4 the answer will be 3
  covered: [purpose]
  depth: [empty]
  errors:
  - duplicates is removed before
  - for 1 2 3 4 the answer will be 3
  clarity: average
- id: a10
  lang: en
  kind: wrong
  text: |-
    Partitions around the centre so only that one element lands in its sorted place, which takes linear time on average. For odd sizes it's returned directly. For even sizes it gets averaged with the biggest number in the whole vector.
  covered: [partial, odd]
  depth: [time]
  errors:
  - For even sizes it gets averaged with the biggest number in the whole vector.
  clarity: good
- id: a11
  lang: ru
  kind: wrong
  text: |-
    Медиана массива, при чётной длине усредняются два средних элемента. Побочный эффект в том, что исходный вектор у вызывающего окажется переставлен.
  covered: [purpose, even]
  depth: []
  errors:
  - Побочный эффект в том, что исходный вектор у вызывающего окажется переставлен.
  clarity: good
- id: a12
  lang: en
  kind: pasted
  text: |-
    const auto pivot = xs.begin() + xs.size() / 2;
    std::nth_element(xs.begin(), pivot, xs.end());
    if (xs.size() % 2 == 1) return *pivot;
    return std::midpoint(other, *pivot);
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: b1
  lang: en
  kind: weak
  text: |-
    It takes a vector of doubles and returns an optional double. It calls a few standard library algorithms.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    It looks at whether the size is odd or even, and max_element is used for something. For an empty vector you get nullopt.
  covered: []
  depth: [empty]
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Gets the median without ever doing a full sort, only the centre element is put where it belongs. The answer needn't be in the data: 9, 1, 4, 6 gives 5, halfway between the two central values.
  covered: [purpose, even, partial]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Finds the median. Duplicates are removed before the middle is picked. For an odd length it just returns the centre value.
  covered: [purpose, odd]
  depth: []
  errors:
  - "Duplicates are removed before the middle is picked."
  clarity: good
- id: b5
  lang: uk
  kind: wrong
  text: |-
    Спершу весь вектор упорядковується від найменшого до найбільшого. Функція рахує медіану, а для парної кількості бере середнє двох центральних чисел.
  covered: [purpose, even]
  depth: []
  errors:
  - "Спершу весь вектор упорядковується від найменшого до найбільшого."
  clarity: good
- id: b6
  lang: en
  kind: offtopic
  text: |-
    It computes the standard deviation of the samples. One pass finds the mean, a second adds up the squared differences, and the square root is returned. That is a common measure of spread.
  covered: []
  depth: []
  errors:
  - "It computes the standard deviation of the samples."
  - "One pass finds the mean, a second adds up the squared differences, and the square root is returned."
  clarity: good
