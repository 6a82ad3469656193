# Answers and labels are model-written.
snippet: move-only-file-owner
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    class with a lot of constructors and operators, something to do with files
  covered: []
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Owns a FILE* for you. It opens the file when constructed and throws if that doesn't work. When the object dies the file is closed. It has no read or write methods of its own.
  covered: [purpose, throws, closes]
  depth: []
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    you cant copy it only move it and then the old one is left with nullptr but the move assignment never fcloses what it was already holding so thats a leak
  covered: [no-copy, moves]
  depth: []
  errors: []
  clarity: average
  bug: true
- id: a4
  lang: uk
  kind: regular
  text: |-
    Обгортка, яка володіє сішним файловим дескриптором. Копіювати її заборонено. Те саме коротше вийшло б через unique_ptr із власним делітером.
  covered: [purpose, no-copy]
  depth: [unique-ptr]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    RAII owner for a stdio file: fclose happens in the destructor, even when you leave the scope by exception. A move steals the pointer and nulls the source. The null check then makes destroying that source a no-op. get() is just for passing to fprintf etc, don't fclose it yourself.
  covered: [purpose, moves, closes]
  depth: [raii, moved-from, borrowed]
  errors: []
  clarity: good
- id: a6
  lang: ru
  kind: good
  text: |-
    Класс-владелец FILE*. Не открылся файл, летит system_error. В деструкторе файл закрывается, причём результат fclose не проверяют, и ошибка записи потеряется. Ещё баг: при a = std::move(b) прежний файл из a так и остаётся открытым.
  covered: [purpose, throws, closes]
  depth: [close-errors]
  errors: []
  clarity: good
  bug: true
- id: a7
  lang: en
  kind: perfect
  text: |-
    Spool is the sole owner of a C file handle. Construction opens the file and throws system_error on failure. Copying is disabled, while moving transfers the pointer and leaves the source null, so destroying the source does nothing. The destructor closes the file, and as with any RAII type this also happens during exception unwinding. A failure of fclose goes unreported.
    The move assignment operator has a leak: it replaces raw_ without closing the file it previously referred to. A unique_ptr with an fclose deleter would be shorter and get this right.
  covered: [purpose, throws, no-copy, moves, closes]
  depth: [moved-from, raii, unique-ptr, close-errors]
  errors: []
  clarity: excellent
  bug: true
- id: a8
  lang: en
  kind: wrong
  text: |-
    Non-copyable owner of a C file that closes it on destruction. If the open fails you just get an object whose get() returns null, so you have to check it.
  covered: [purpose, closes, no-copy]
  depth: []
  errors:
  - If the open fails you just get an object whose get() returns null, so you have to check it.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    constructor throw when fopen is fail. it count how many owners the file have. destructor do fclose. path is saved in a member for open it again later
  covered: [throws, closes]
  depth: []
  errors:
  - it count how many owners the file have
  - path is saved in a member for open it again later
  clarity: average
- id: a10
  lang: en
  kind: wrong
  text: |-
    Manages ownership of a FILE pointer. Moving passes the handle along and empties the old object. Move assignment first closes the file the target had open, so nothing leaks.
  covered: [purpose, moves]
  depth: []
  errors:
  - Move assignment first closes the file the target had open, so nothing leaks.
  clarity: good
- id: a11
  lang: ru
  kind: wrong
  text: |-
    Обёртка-владелец над файлом, при ошибке открытия бросает исключение. Файл временный, деструктор стирает его с диска. Через get можно получить сырой указатель.
  covered: [purpose, throws]
  depth: []
  errors:
  - Файл временный, деструктор стирает его с диска.
  clarity: good
- id: a12
  lang: en
  kind: offtopic
  text: |-
    This class keeps a pool of database connections. Callers borrow one and it goes back to the pool when the handle is destroyed. If none is free, the caller waits.
  covered: []
  depth: []
  errors:
  - This class keeps a pool of database connections.
  - Callers borrow one and it goes back to the pool when the handle is destroyed.
  - If none is free, the caller waits.
  clarity: good
