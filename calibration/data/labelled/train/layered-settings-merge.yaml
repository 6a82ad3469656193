# Answers and labels are model-written.
snippet: layered-settings-merge
answers:
- id: a1
  lang: en
  kind: regular
  text: |-
    Combines default settings with overrides. Where both define something, the override is used. If the value is itself a dict, it goes down a level and does the same thing there.
  covered: [purpose, patch-wins, nested]
  depth: []
  errors: []
  clarity: good
- id: a2
  lang: en
  kind: wrong
  text: |-
    Deep merge of two dicts, recursing into sub-dicts. If the patch has None for something, it's skipped, so the original setting survives. You get a new dict and the arguments are left as they were.
  covered: [purpose, nested, pure]
  depth: []
  errors:
  - If the patch has None for something, it's skipped, so the original setting survives.
  clarity: good
- id: a3
  lang: uk
  kind: weak
  text: |-
    Зливає два словники в один, щось типу конфігів. Ще там є якась перевірка на None.
  covered: [purpose]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: en
  kind: good
  text: |-
    This is JSON merge patch, more or less: apply patch on top of base. Line 4 carries over whatever the patch doesn't mention. Then for each patch key:
    - None -> the key is gone from the output (looks like a no-op, but line 4 already left it out)
    - dict -> recurse
    - anything else -> patch's value replaces the old one, and that includes lists, they aren't concatenated
  covered: [purpose, patch-wins, nested, none-deletes, untouched]
  depth: [lists]
  errors: []
  clarity: good
- id: a5
  lang: ru
  kind: wrong
  text: |-
    Накладывает patch на base, при конфликте побеждает patch. None в патче означает удалить ключ. Всё делается на месте, так что base после вызова изменится. Списки при этом склеиваются.
  covered: [purpose, patch-wins, none-deletes]
  depth: []
  errors:
  - Всё делается на месте, так что base после вызова изменится.
  - Списки при этом склеиваются.
  clarity: good
- id: a6
  lang: en
  kind: offtopic
  text: |-
    The function counts how often each word occurs in a text, using a dictionary. Words are lowercased first so that the count is case-insensitive. Finally it returns the ten most frequent ones.
  covered: []
  depth: []
  errors:
  - The function counts how often each word occurs in a text, using a dictionary.
  - Words are lowercased first so that the count is case-insensitive.
  - Finally it returns the ten most frequent ones.
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    resolve overlays one config dict on another and returns the merged result, without mutating either. Settings the patch doesn't mention come through from base. For ordinary values the patch takes priority, and a list counts as ordinary, so it's swapped out rather than extended. Sub-dicts are merged by recursion; if base had a scalar in that spot, it is discarded and the patch's dict takes over. Setting something to None deletes it.

    Everything is deep-copied, so editing the result later can't leak back into the inputs. Cost is linear in the combined size. A simple {**base, **patch} wouldn't do, as it works on the top level only and would clobber entire sections.
  covered: [purpose, patch-wins, nested, none-deletes, untouched, pure]
  depth: [linear, lists, mismatch, shallow-alt, no-sharing]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: regular
  text: |-
    merges two dicts and stuff thats only in the first one stays it doesnt change what you passed in and because of deepcopy the result has no references back into them either
  covered: [purpose, untouched, pure]
  depth: [no-sharing]
  errors: []
  clarity: average
- id: a9
  lang: en
  kind: wrong
  text: |-
    Function join two dictionary. Keys that only base have are copied to result. For inner dictionaries it call itself. When the same key is in both, value from base has priority.
  covered: [purpose, untouched, nested]
  depth: []
  errors:
  - When the same key is in both, value from base has priority.
  clarity: average
- id: a10
  lang: ru
  kind: good
  text: |-
    Глубокое слияние двух конфигов, вложенные секции мержатся рекурсивно. Через None можно выкинуть ключ, а вот 0 и False ничего не удаляют. Если в base лежало число, а в патче словарь, число просто заменится словарём. Исходники не трогаем, собираем новый объект. Работает за линейное время от общего размера.
  covered: [purpose, nested, none-deletes, pure]
  depth: [mismatch, linear]
  errors: []
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    Produces the effective config by merging patch into base, with patch overriding. Any falsy value in the patch, like 0 or an empty string, drops the key. The isinstance check on line 10 raises a TypeError when the types don't agree.
  covered: [purpose, patch-wins]
  depth: []
  errors:
  - Any falsy value in the patch, like 0 or an empty string, drops the key.
  - The isinstance check on line 10 raises a TypeError when the types don't agree.
  clarity: good
- id: a12
  lang: en
  kind: regular
  text: |-
    Look at what happens for a key in patch. If its value is None, it won't be in the output at all. If it's a normal value, that's what ends up in the output, regardless of what base said. There's no validation of key names.
  covered: [none-deletes, patch-wins]
  depth: []
  errors: []
  clarity: good
- id: b1
  lang: en
  kind: weak
  text: |-
    The function takes two dictionaries. It has a loop with a few type checks and returns a dictionary.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    None gets special treatment and so do nested dicts. Both arguments stay unchanged.
  covered: [pure]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Lays overrides on top of a config. Port 80 patched with 0 becomes 0, it doesn't vanish, because only None knocks a key out. Whatever the patch never mentions comes through as it was.
  covered: [purpose, patch-wins, none-deletes, untouched]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: ru
  kind: wrong
  text: |-
    Сливает два словаря, вложенные словари объединяются рекурсивно. Если по одному ключу в обоих лежат числа, они складываются.
  covered: [purpose, nested]
  depth: []
  errors:
  - "Если по одному ключу в обоих лежат числа, они складываются."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    Merges two settings dicts. Putting None in the override means no opinion, so the default survives. For ordinary values the second dict takes priority.
  covered: [purpose, patch-wins]
  depth: []
  errors:
  - "Putting None in the override means no opinion, so the default survives."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    A None in the base removes that key from the result. It deep-merges two dicts, recursing into the inner ones, without changing either argument.
  covered: [purpose, nested, pure]
  depth: []
  errors:
  - "A None in the base removes that key from the result."
  clarity: good
