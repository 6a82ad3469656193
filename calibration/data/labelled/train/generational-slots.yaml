# Answers and labels are model-written.
snippet: generational-slots
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    generic container with add get and take and some phantom thing i dont really understand
  covered: []
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    You put a value in, it lives in a Vec, and you receive a ticket to fetch or remove it later. Holes left by removals get filled first, and only then does the Vec get longer. No unsafe anywhere.
  covered: [purpose, reuse]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    the key is the position plus a version of that cell. take does version+1. so if somebody else moves in to that cell later your old key gets None and not their stuff
  covered: [key-contents, bump, stale]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: regular
  text: |-
    Арена: значения лежат в векторе, наружу отдаются хэндлы. Освободившиеся индексы копятся в spare и идут в дело при следующем add. Все операции за константу, правда, сам вектор после удалений не уменьшается.
  covered: [purpose, reuse]
  depth: [no-shrink, time]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Slot map. add stores the value and returns a handle made of the index and the cell's current mark. Taking the value out advances the mark. From then on the earlier handle is useless, even if the cell has a new tenant. Taking a second time simply returns None. The PhantomData is there so the compiler won't let you use a Key<Cat> on a Store<Dog>.
  covered: [purpose, key-contents, bump, stale]
  depth: [phantom, twice]
  errors: []
  clarity: good
- id: a6
  lang: en
  kind: good
  text: |-
    - Vec-backed storage addressed by opaque handles
    - keeps a free list so vacated cells are recycled
    - dangling handles are detected and give None, recycled cell or not
    - catch: nothing says which Store a handle belongs to, so don't mix two stores
    Rc/Weak gets you the same stale check but you pay a heap allocation for every object. You see this a lot in game engines.
  covered: [purpose, reuse, stale]
  depth: [same-store, weak]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    A generational arena: values live in one vector and callers hold keys instead of references. Inserting prefers a previously vacated cell and extends the vector only if there is none. The key remembers the cell's index and its generation at that time. Removal increments that generation. Lookups compare the two, so a key from before the removal returns None instead of whatever lives there now.
    All three operations are amortised constant time. Removing twice is safe, the second call gets None. The marker field makes keys type-specific at compile time, though a key from a different store of the same type may hit the wrong value. Cells are never released, so the vector stays at its peak length.
  covered: [purpose, reuse, key-contents, bump, stale]
  depth: [time, twice, phantom, same-store, no-shrink]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Keeps items in a vector and gives back a handle for each. The handle is an index and a generation number. When the handle goes out of scope, its item is freed automatically.
  covered: [purpose, key-contents]
  depth: []
  errors:
  - When the handle goes out of scope, its item is freed automatically.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    spare is list of free places, add is use them before make new one. take increase the mark of cell. get returns a clone of the value so T must implement Clone.
  covered: [reuse, bump]
  depth: []
  errors:
  - get returns a clone of the value
  - T must implement Clone
  clarity: average
- id: a10
  lang: uk
  kind: wrong
  text: |-
    Сховище, яке на кожне додане значення видає ключ для доступу. Застарілий ключ поверне None, навіть якщо комірку вже зайняли знову. Під час видалення всі наступні елементи зсуваються ліворуч, тому take працює за O(n).
  covered: [purpose, stale]
  depth: []
  errors:
  - Під час видалення всі наступні елементи зсуваються ліворуч, тому take працює за O(n).
  clarity: good
- id: a11
  lang: ru
  kind: wrong
  text: |-
    Складываем значения в вектор и получаем на них ключи. При удалении поколение ячейки растёт на единицу. Первым переиспользуется слот, который освободили раньше всех, то есть spare работает как очередь. PhantomData на этапе компиляции привязывает ключ к типу значения.
  covered: [purpose, bump]
  depth: [phantom]
  errors:
  - Первым переиспользуется слот, который освободили раньше всех, то есть spare работает как очередь.
  clarity: good
- id: a12
  lang: en
  kind: pasted
  text: |-
    let (mark, value) = self.cells.get_mut(key.0).filter(|c| c.0 == key.1)?;
    let old = value.take()?;
    *mark += 1;
    self.spare.push(key.0);
    Some(old)
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: b1
  lang: en
  kind: weak
  text: |-
    It defines two generic structs, and one of them holds two vectors. Two of the methods return an Option.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: ru
  kind: regular
  text: |-
    Тут есть ключи, какие-то поколения и PhantomData. add сначала занимает освободившуюся ячейку и только если таких нет, расширяет вектор.
  covered: [reuse]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    An arena: values live in a Vec and you get a handle to fetch them later. Removing one ticks that slot's version up, so if B moves into A's old spot, A's handle yields None, never B. Merely dropping a handle doesn't remove anything.
  covered: [purpose, bump, stale]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Stores values in a vector and returns keys for looking them up. take moves the last element into the hole so the vector stays packed. A key is an index plus a generation.
  covered: [purpose, key-contents]
  depth: []
  errors:
  - "take moves the last element into the hole so the vector stays packed."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    A slot map that gives out handles to the values in its vector and recycles freed slots. If you hang on to a handle after removal, it will just show you whoever lives in that cell now.
  covered: [purpose, reuse]
  depth: []
  errors:
  - "If you hang on to a handle after removal, it will just show you whoever lives in that cell now."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    Adding a value increases its slot's generation. This is a vector-backed store that gives you keys for later access, each made of the slot position and its version.
  covered: [purpose, key-contents]
  depth: []
  errors:
  - "Adding a value increases its slot's generation."
  clarity: good
