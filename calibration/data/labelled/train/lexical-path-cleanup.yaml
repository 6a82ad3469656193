# Answers and labels are model-written.
snippet: lexical-path-cleanup
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    Cleans up a file path so it looks normal. I got lost in the nested match.
  covered: [purpose]
  depth: []
  errors: []
  clarity: good
- id: a2
  lang: en
  kind: regular
  text: |-
    normalizes a path it splits on slash throws away the blanks and the lone dots and when it sees two dots it gets rid of the folder before then glues it back together
  covered: [purpose, drops-noise, parent]
  depth: []
  errors: []
  clarity: average
- id: a3
  lang: en
  kind: regular
  text: |-
    First it notes whether the input began with "/", and if so the slash is put back in front at the end. You can't go higher than root, "/../.." is just "/". If nothing at all is left of a relative path you get ".".
  covered: [keeps-root]
  depth: [above-root, empty]
  errors: []
  clarity: good
- id: a4
  lang: uk
  kind: regular
  text: |-
    Нормалізує шлях. Сегменти складаються у стек, а ".." знімає з нього попередню теку. Повертає новий String, вхідний рядок не змінюється.
  covered: [purpose, parent]
  depth: [stack]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Like os.path.normpath. kept is a stack of components. "a//b" and "a/./b" both become "a/b" since those pieces are ignored. ".." pops the last real name. But there might be no name to pop. In a relative path the ".." then stays, so "../x" survives as it is. Windows backslashes aren't handled.
  covered: [purpose, drops-noise, parent, leading-parent]
  depth: [stack]
  errors: []
  clarity: good
- id: a6
  lang: ru
  kind: good
  text: |-
    Приводит путь к каноническому виду. Лишние слэши и одиночные точки выкидываются, для двух точек там отдельная ветка. Абсолютный путь так и останется со слэшем в начале. Пустая строка превращается в ".". Всё чисто на строках, на диск не ходит, поэтому с симлинками результат может быть неверным. Сложность линейная.
  covered: [purpose, drops-noise, keeps-root]
  depth: [symlinks, time, empty]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    The function reduces a Unix path to its simplest equivalent spelling. It splits on slashes and keeps a stack of components. Blank components and "." contribute nothing. ".." cancels the directory just before it. When there is none to cancel, a relative path retains the "..", whereas an absolute one discards it, so "/.." is "/". The leading slash of an absolute path is restored after joining.
    An input that reduces to nothing, including "", comes back as ".". The cost is linear in the input. It never looks at the disk, so it is only right if no component is a symlink.
  covered: [purpose, drops-noise, parent, leading-parent, keeps-root]
  depth: [time, above-root, empty, stack, symlinks]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Simplifies a path string. Each ".." eats the folder in front of it. Hidden entries like .git get stripped as well since they start with a dot. The pieces are then joined by slashes.
  covered: [purpose, parent]
  depth: []
  errors:
  - Hidden entries like .git get stripped as well since they start with a dot.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    path normaliser, removes the ./ and double slashes. output always starts with / even when u pass a relative one. it also lowercases every segment
  covered: [purpose, drops-noise]
  depth: []
  errors:
  - output always starts with / even when u pass a relative one
  - it also lowercases every segment
  clarity: average
- id: a10
  lang: en
  kind: wrong
  text: |-
    Pushes and pops segments on a stack. If the path was absolute it stays absolute. For relative ones, surplus ".." at the front are preserved. For "a/b/../c" the result is "a/b/c".
  covered: [keeps-root, leading-parent]
  depth: [stack]
  errors:
  - For "a/b/../c" the result is "a/b/c".
  clarity: good
- id: a11
  lang: ru
  kind: wrong
  text: |-
    Упрощает путь за один линейный проход. Две точки убирают предыдущий каталог. Если попытаться подняться выше корня, функция упадёт с паникой.
  covered: [purpose, parent]
  depth: [time]
  errors:
  - Если попытаться подняться выше корня, функция упадёт с паникой.
  clarity: good
- id: a12
  lang: en
  kind: offtopic
  text: |-
    This function checks whether the brackets in a string are balanced. Every opening bracket is pushed and each closing one must match the top. It returns true when nothing is left over.
  covered: []
  depth: []
  errors:
  - This function checks whether the brackets in a string are balanced.
  - Every opening bracket is pushed and each closing one must match the top.
  - It returns true when nothing is left over.
  clarity: good
- id: b1
  lang: en
  kind: weak
  text: |-
    It takes a string slice and returns a String. It loops over pieces of the input and uses match.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    It checks for a slash at the start and has a special branch for two dots. Empty pieces and lone dots are thrown away.
  covered: [drops-noise]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Normalises a path. In x/y/../z the y is cancelled, leaving x/z, but a relative ../z is left as it was because there's nothing to undo. Absolute paths never lose their first slash, and you can't go higher than the root. Names like .git aren't touched.
  covered: [purpose, parent, leading-parent, keeps-root]
  depth: [above-root]
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Cleans up a file path, with .. removing the folder before it. If a relative path cancels out completely, the function panics.
  covered: [purpose, parent]
  depth: []
  errors:
  - If a relative path cancels out completely, the function panics.
  clarity: good
- id: b5
  lang: ru
  kind: wrong
  text: |-
    Приводит путь к нормальному виду. Слеш в конце остаётся на месте, так что из a/b/ получится a/b/. Пустые сегменты и одиночные точки выбрасываются.
  covered: [purpose, drops-noise]
  depth: []
  errors:
  - Слеш в конце остаётся на месте, так что из a/b/ получится a/b/.
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    A single-dot segment removes the directory name before it. The function tidies a path into its simplest form, and if it began with a slash it still does.
  covered: [purpose, keeps-root]
  depth: []
  errors:
  - A single-dot segment removes the directory name before it.
  clarity: good
