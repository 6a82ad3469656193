# Answers and labels are model-written.
snippet: hash-ring-placement
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    picks which server a key goes to based on a hash, uses a treemap and uuids for some reason
  covered: [purpose]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Consistent hashing. You give it a key, it hashes it and tells you the machine in charge. Each machine is entered 64 times under different hashes to even out the load. It doesn't store any actual data.
  covered: [purpose, copies]
  depth: [consistent]
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    owner() hashes the key and looks for the closest entry that's greater or equal. There might not be one. In that case it starts over from the smallest entry. If nobody has joined you get null.
  covered: [successor, wrap]
  depth: [empty]
  errors: []
  clarity: good
- id: a4
  lang: uk
  kind: regular
  text: |-
    Розкидає ключі по нодах за хешем. join додає для ноди 64 віртуальні точки, leave прибирає їх усі. Синхронізації тут немає, з кількох потоків я б це не чіпав.
  covered: [purpose, copies, leave]
  depth: []
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    * hash ring for sharding keys over servers
    * a server = 64 points (name#0 .. name#63, MD5 via UUID)
    * to place a key, walk clockwise from its hash to the next point
    * fell off the end -> back to the beginning
    * TreeMap so that search is log n
  covered: [purpose, copies, successor, wrap]
  depth: [consistent, lookup]
  errors: []
  clarity: good
- id: a6
  lang: ru
  kind: good
  text: |-
    Консистентное хеширование, решает, на какой ноде живёт ключ. Берём хеш ключа и ближайшую точку не меньше него. При удалении ноды вычищаются все её точки. Переезжают при этом только её ключи, остальные не трогаем. С обычным hash % N при добавлении сервера перетасовалось бы почти всё.
  covered: [purpose, successor, leave]
  depth: [consistent, stable, modulo]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    This maps keys onto cluster nodes with a consistent-hash ring. Joining puts a node on the ring at 64 pseudo-random but reproducible spots, and leaving removes every spot it had. A key is served by the nearest spot whose number is not smaller than the key's hash. Past the highest spot, the lowest one takes over, which closes the circle.

    That search is O(log n) in the red-black tree, and it returns null when the ring has no members. The payoff is stability: losing a node reassigns its own keys and nobody else's, whereas hash mod N would relocate nearly all keys whenever N changed.
  covered: [purpose, copies, successor, wrap, leave]
  depth: [lookup, consistent, empty, modulo, stable]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    A hash ring that chooses a node for a key. It takes the next point upward from the key's hash. COPIES is the replication factor, so every key lives on 64 servers.
  covered: [purpose, successor]
  depth: [consistent]
  errors:
  - COPIES is the replication factor, so every key lives on 64 servers.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    distributes keys between nodes by hash, each node gets 64 entries in the map and leave drops all of them. since its a UUID the layout comes out different every time you restart
  covered: [purpose, copies, leave]
  depth: []
  errors:
  - since its a UUID the layout comes out different every time you restart
  clarity: average
- id: a10
  lang: en
  kind: wrong
  text: |-
    join inserts 64 hashed points per node. owner finds the first point >= the hash of the key, falling back to the first entry if there's none. It returns the Long position of that point. leave is O(1), a single map removal.
  covered: [copies, successor, wrap]
  depth: []
  errors:
  - It returns the Long position of that point.
  - leave is O(1), a single map removal.
  clarity: good
- id: a11
  lang: ru
  kind: wrong
  text: |-
    Класс по хешу определяет ноду для ключа. Каждая нода попадает в TreeMap 16 раз. Если хеш больше всех точек, берём самую первую. На пустом кольце вернётся null.
  covered: [purpose, wrap]
  depth: [empty]
  errors:
  - Каждая нода попадает в TreeMap 16 раз.
  clarity: good
- id: a12
  lang: en
  kind: offtopic
  text: |-
    This class is a cache that evicts whichever entry has gone unused the longest. Each read moves the key to the front of a linked list. Caches like that are common in front of databases.
  covered: []
  depth: []
  errors:
  - This class is a cache that evicts whichever entry has gone unused the longest.
  - Each read moves the key to the front of a linked list.
  clarity: good
- id: b1
  lang: en
  kind: weak
  text: |-
    The class holds a TreeMap and has a few methods. They all take a string.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    There's a constant 64, and the owner method calls ceilingEntry. leave wipes every point belonging to that server.
  covered: [leave]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Picks a server for a key from its hash. With points at 10, 40 and 90, hash 41 goes to the next one up, 90, while 95 isn't left ownerless, it circles back to 10. Despite the UUID nothing is random, it's MD5 underneath.
  covered: [purpose, successor, wrap]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Consistent hashing to map keys onto servers. A key goes to whichever point is nearest, looking in both directions. Each server gets 64 virtual points.
  covered: [purpose, copies]
  depth: [consistent]
  errors:
  - A key goes to whichever point is nearest, looking in both directions.
  clarity: good
- id: b5
  lang: ru
  kind: wrong
  text: |-
    Распределяет ключи по серверам через хеш. При уходе сервера удаляются все его точки. Из-за UUID после каждого перезапуска точки оказываются в других местах.
  covered: [purpose, leave]
  depth: []
  errors:
  - Из-за UUID после каждого перезапуска точки оказываются в других местах.
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    Each node is placed at 16 hashed positions. Hashing decides which node gets a key, and if you go off the end you come round to the first point.
  covered: [purpose, wrap]
  depth: []
  errors:
  - Each node is placed at 16 hashed positions.
  clarity: good
