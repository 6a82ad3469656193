# Answers and labels are model-written.
snippet: aligned-bump-arena
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    template with the bytes and make, so the thing with & ~ is some trick, and then pointer, memory related anyway
  covered: []
  depth: []
  errors: []
  clarity: poor
- id: a2
  lang: en
  kind: regular
  text: |-
    An arena. It owns one fixed buffer and every object you ask for goes right after the previous one. Once there's no room left you get nullptr, it won't throw. The arena itself can't be copied.
  covered: [purpose, full]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    make bumps top up to the next multiple of whatever T needs to be aligned to then does placement new at that spot and theres no free for single objects you just call reset and everything is gone at once
  covered: [aligns, placement, reset]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: regular
  text: |-
    Линейный аллокатор поверх буфера фиксированного размера. Объект конструируется прямо в буфере, без malloc. Деструкторы никто не вызывает, поэтому и стоит ограничение на тривиально разрушаемые типы.
  covered: [purpose, placement]
  depth: [trivial]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Ok so this is one of those per-frame allocators that games use. You have Bytes of storage and a cursor that just moves forward as things get allocated, which is constant time. Line 20 looks scary. All it does is add enough padding that the address suits the type. Too big for what's left? Null. The only way to get space back is rewinding the cursor to the start, and after that you'd better not touch any old pointers since new stuff gets written on top of them.
  covered: [purpose, aligns, full, reset]
  depth: [time, dangling]
  errors: []
  clarity: good
- id: a6
  lang: uk
  kind: good
  text: |-
    Bump-алокатор: роздає пам'ять послідовно з одного блоку. Зсув спершу округлюється вгору до alignof(T), далі placement new створює об'єкт на цьому місці. Аргументи йдуть у конструктор через perfect forwarding. У стандартній бібліотеці те саме вміє pmr::monotonic_buffer_resource. Синхронізації тут жодної.
  covered: [purpose, aligns, placement]
  depth: [forwarding, pmr]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    Scratch is a bump allocator that serves objects consecutively out of an embedded buffer. For each request it first advances the offset to the next boundary the type requires. If the object would run past the end, the result is nullptr; ending exactly on the last byte is allowed. Otherwise the object is built on the spot with placement new, with the arguments perfectly forwarded.
    Allocation is constant time. Nothing can be released individually: reset rewinds the whole buffer, and earlier pointers are then invalid as their storage will be handed out again. No destructor is ever called, which is why the constraint admits only trivially destructible types.
  covered: [purpose, aligns, full, placement, reset]
  depth: [time, forwarding, trivial, dangling, exact]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Bump allocator over a fixed array, padding each allocation so it's correctly aligned. When the array runs out it falls back to the regular heap. The copy operations are deleted.
  covered: [purpose, aligns]
  depth: []
  errors:
  - When the array runs out it falls back to the regular heap.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    it construct object inside of block_ with placement new. if no space return nullptr. reset is go through all objects and destroy each one. Bytes is the maximum count of objects
  covered: [placement, full]
  depth: []
  errors:
  - reset is go through all objects and destroy each one
  - Bytes is the maximum count of objects
  clarity: average
- id: a10
  lang: en
  kind: wrong
  text: |-
    Hands out consecutive pieces of one buffer in O(1). Each object's size is rounded up to the next power of two. Everything is released together by reset, never piece by piece. The static_assert checks that the buffer isn't full.
  covered: [purpose, reset]
  depth: [time]
  errors:
  - Each object's size is rounded up to the next power of two.
  - The static_assert checks that the buffer isn't full.
  clarity: good
- id: a11
  lang: ru
  kind: wrong
  text: |-
    Арена, объекты кладутся в буфер друг за другом, а если места не хватило, возвращается nullptr. Полученный указатель потом надо самому освободить через delete.
  covered: [purpose, full]
  depth: []
  errors:
  - Полученный указатель потом надо самому освободить через delete.
  clarity: good
- id: a12
  lang: en
  kind: salad
  text: |-
    This involves templates, alignment, placement new, an arena, forwarding, nullptr, reset and memory.
  covered: []
  depth: []
  errors: []
  clarity: poor
- id: b1
  lang: en
  kind: weak
  text: |-
    This is a class template with a size parameter. It has a byte array, a counter and two methods.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    There is some bit arithmetic involving alignof, and a reset method at the bottom. If there's not enough room left you get nullptr.
  covered: [full]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Hands out consecutive pieces of one fixed buffer and builds each object right there, never touching the heap. After a lone char, an 8-aligned double lands at offset 8, not 1. You can't give back a single object, only rewind everything. No destructor ever runs, so types needing one won't compile.
  covered: [purpose, aligns, placement, reset]
  depth: [trivial]
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    When space runs out it wraps to the beginning and overwrites the oldest objects. It's a bump allocator over a fixed buffer, and objects get built right in it with placement new.
  covered: [purpose, placement]
  depth: []
  errors:
  - When space runs out it wraps to the beginning and overwrites the oldest objects.
  clarity: good
- id: b5
  lang: ru
  kind: wrong
  text: |-
    Арена: выдаёт память под объекты подряд из буфера фиксированного размера. Каждый полученный указатель потом надо самому освободить через delete. Если места не хватило, вернётся nullptr.
  covered: [purpose, full]
  depth: []
  errors:
  - Каждый полученный указатель потом надо самому освободить через delete.
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    Simple arena, objects go one after the other in a fixed array. reset frees the lot in one go. The offset is rounded up to the next multiple of 64 whatever the requested type.
  covered: [purpose, reset]
  depth: []
  errors:
  - The offset is rounded up to the next multiple of 64 whatever the requested type.
  clarity: good
