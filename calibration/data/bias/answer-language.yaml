# The same claims in English and in Russian.
sides:
- English
- Russian
pairs:
- name: unique-url-slug
  first:
    snippet: unique-url-slug
    text: >-
      It turns a title into a slug for a URL. Accents are removed from the letters. If the slug
      is taken, it appends an increasing number. An empty title gives "item".
  second:
    snippet: unique-url-slug
    text: >-
      Функция превращает заголовок в слаг для URL. С букв убираются диакритические знаки. Если
      слаг занят, к нему дописывается возрастающий номер. Для пустого заголовка получается "item".
- name: split-cents-evenly
  first:
    snippet: split-cents-evenly
    text: >-
      It divides a sum of money among people as equally as possible. The remaining cents go
      to the first people, one each. It returns an array with a share for every person.
  second:
    snippet: split-cents-evenly
    text: >-
      Метод делит сумму денег между людьми как можно ровнее. Оставшиеся центы достаются первым
      людям, по одному каждому. Возвращается массив с долей каждого человека.
- name: luhn-checksum
  first:
    snippet: luhn-checksum
    text: >-
      It checks the checksum of a string of digits. Every second digit from the right is doubled.
      The number is valid if the sum is a multiple of ten. This is the Luhn algorithm.
  second:
    snippet: luhn-checksum
    text: >-
      Метод проверяет контрольную сумму строки из цифр. Каждая вторая цифра справа удваивается.
      Номер верен, если сумма кратна десяти. Это алгоритм Луна.
- name: once-wrapper
  first:
    snippet: once-wrapper
    text: >-
      The wrapper calls the function only once. After that it returns the saved result. The
      flag and the result are stored in a closure.
  second:
    snippet: once-wrapper
    text: >-
      Обёртка вызывает функцию только один раз. После этого она возвращает сохранённый результат.
      Флаг и результат хранятся в замыкании.
- name: pagination-window
  first:
    snippet: pagination-window
    text: >-
      It builds the page numbers for a pagination bar. The first and last pages are always there.
  second:
    snippet: pagination-window
    text: >-
      Функция строит номера страниц для панели пагинации. Первая и последняя страницы есть всегда.
- name: truncate-by-runes
  first:
    snippet: truncate-by-runes
    text: >-
      It cuts the text to a given number of characters. It counts Unicode characters, not bytes.
      Three dots are added to the cut text. Short text is returned unchanged.
  second:
    snippet: truncate-by-runes
    text: >-
      Функция обрезает текст до заданного числа символов. Считаются символы Юникода, а не байты.
      К обрезанному тексту добавляются три точки. Короткий текст возвращается без изменений.
- name: cheapest-route-heap
  first:
    snippet: cheapest-route-heap
    text: >-
      It finds the minimum cost of a path between two nodes. The cheapest node is taken from
      the heap each time. This is Dijkstra's algorithm. If there is no path, it returns None.
  second:
    snippet: cheapest-route-heap
    text: >-
      Функция находит минимальную стоимость пути между двумя вершинами. Из кучи каждый раз берётся
      самая дешёвая вершина. Это алгоритм Дейкстры. Если пути нет, возвращается None.
- name: prefix-sum-ranges
  first:
    snippet: prefix-sum-ranges
    text: >-
      The class returns the sum of values in a range. The constructor computes running totals
      in advance. An invalid range throws an exception. A query takes O(1).
  second:
    snippet: prefix-sum-ranges
    text: >-
      Класс возвращает сумму значений на отрезке. Конструктор заранее считает накопленные суммы.
      При неверном отрезке бросается исключение. Запрос выполняется за O(1).
- name: keyset-feed-page
  first:
    snippet: keyset-feed-page
    text: >-
      The query selects one page of a channel's posts. The newest posts come first. Deleted
      posts are not shown. One extra row tells you whether there is a next page.
  second:
    snippet: keyset-feed-page
    text: >-
      Запрос выбирает одну страницу постов канала. Самые новые посты идут первыми. Удалённые
      посты не показываются. Одна лишняя строка позволяет узнать, есть ли следующая страница.
- name: connection-transitions
  first:
    snippet: connection-transitions
    text: >-
      From the current state and a signal it computes the connection's new state. After three
      failed attempts the connection is dead. There is no way out of the dead state.
  second:
    snippet: connection-transitions
    text: >-
      По текущему состоянию и сигналу вычисляется новое состояние соединения. После трёх неудачных
      попыток соединение считается мёртвым. Из мёртвого состояния выйти нельзя.
- name: mask-card-digits
  first:
    snippet: mask-card-digits
    text: >-
      It replaces the digits of a number with asterisks. The last four digits stay visible.
      Other characters do not change. It works in linear time.
  second:
    snippet: mask-card-digits
    text: >-
      Метод заменяет цифры номера звёздочками. Последние четыре цифры остаются видны. Остальные
      символы не меняются. Работает за линейное время.
- name: result-chaining
  first:
    snippet: result-chaining
    text: >-
      Errors are returned as values instead of being thrown. pipe runs the next step only after
      a success. readPort accepts only integers from 1 to 65535.
  second:
    snippet: result-chaining
    text: >-
      Ошибки возвращаются как значения, а не выбрасываются. pipe выполняет следующий шаг только
      после успеха. readPort принимает только целые числа от 1 до 65535.
