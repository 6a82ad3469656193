# Answers and labels are model-written.
snippet: flight-itinerary-search
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    recursive query over flights, keeps tacking on another leg from wherever you landed
  covered: [extends]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Flight search: gives the 3 lowest-priced ways to get from origin to target. The price is the sum of the legs. You need 45 minutes or more to change planes. Direct flights are included.
  covered: [purpose, fares, layover]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: wrong
  text: |-
    Finds the three cheapest itineraries between two airports. It starts with the flights out of the origin and repeatedly joins on flights leaving from the current stop. The next flight has to leave no later than 45 minutes after you land. The trail string stops it from passing through the same airport twice.
  covered: [purpose, extends, no-revisit]
  depth: []
  errors:
  - The next flight has to leave no later than 45 minutes after you land.
  clarity: good
- id: a4
  lang: uk
  kind: good
  text: |-
    Шукає три найдешевші маршрути від origin до target. Рекурсивно дописує до маршруту рейс із міста, де ми зараз, і додає його ціну до загальної. Перельотів не більше чотирьох. У місто, яке вже є в trail, вдруге не летимо. За однакової ціни вище буде варіант із меншою кількістю пересадок.
  covered: [purpose, extends, fares, max-legs, no-revisit]
  depth: [ties]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: wrong
  text: |-
    gets you the three quickest trips to the target adds up the fare as it goes and needs at least 45 min between flights max 3 flights per trip
  covered: [fares, layover]
  depth: []
  errors:
  - gets you the three quickest trips to the target
  - max 3 flights per trip
  clarity: average
- id: a6
  lang: en
  kind: perfect
  text: |-
    This returns the three cheapest itineraries from :origin to :target. Each recursion step appends a leg departing from where the trip currently ends, and adds its fare to the total. Trips are limited to four legs, connections need a gap of at least 45 minutes, and the trail string prevents returning to a place. That check uses LIKE, so codes containing /, % or _ would break it. At equal price, fewer legs wins. If there's no way to get there, the result is empty.

    It enumerates every valid trip before sorting, about O(d^4) with d departures per airport. Dijkstra with a priority queue could stop early instead.
  covered: [purpose, extends, fares, max-legs, layover, no-revisit]
  depth: [blow-up, ties, unreachable, best-first, clean-codes]
  errors: []
  clarity: excellent
- id: a7
  lang: ru
  kind: salad
  text: |-
    рекурсия маршрут граф пересадка тариф сортировка лимит цикл глубина CTE рейсы
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: a8
  lang: en
  kind: regular
  text: |-
    The WHERE in recursive part have the rules. Maximum is 4 flights. Between arrive and next depart must be minimum 45 minute. And city that is already in trail can not be again. Also it don't continue after target is reached.
  covered: [max-legs, layover, no-revisit]
  depth: []
  errors: []
  clarity: average
- id: a9
  lang: en
  kind: wrong
  text: |-
    Top three routes by price, where the price is all the fares added together and a route can have up to four legs. Thanks to the LIMIT, the recursion stops as soon as three routes have been found.
  covered: [purpose, fares, max-legs]
  depth: []
  errors:
  - Thanks to the LIMIT, the recursion stops as soon as three routes have been found.
  clarity: good
- id: a10
  lang: en
  kind: good
  text: |-
    Like a tiny Skyscanner. Start with every flight out of origin, then keep chaining on flights from the airport you've reached, provided you have 45+ min for the transfer, with a running total of the cost. Of those that end at the target, show the cheapest three. No connection, no rows. It's brute force, and something like Dijkstra wouldn't need to generate all the paths.
  covered: [purpose, extends, fares, layover]
  depth: [unreachable, best-first]
  errors: []
  clarity: good
- id: a11
  lang: ru
  kind: wrong
  text: |-
    Подбирает три самых дешёвых варианта перелёта. На пересадку закладывается минимум 45 минут, в один город дважды не заходим. На каждом шаге берётся только самый дешёвый рейс из текущего города. В колонке clock выводится время вылета первого рейса.
  covered: [purpose, layover, no-revisit]
  depth: []
  errors:
  - На каждом шаге берётся только самый дешёвый рейс из текущего города.
  - В колонке clock выводится время вылета первого рейса.
  clarity: good
- id: a12
  lang: en
  kind: regular
  text: |-
    Looks for the best-value three journeys from A to B, lowest fare first, with no more than four hops. When two cost the same, the one with fewer changes ranks higher. There are a few other filters on timing.
  covered: [purpose, max-legs]
  depth: [ties]
  errors: []
  clarity: good
