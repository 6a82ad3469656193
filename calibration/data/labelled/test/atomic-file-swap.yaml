# Answers and labels are model-written.
snippet: atomic-file-swap
answers:
- id: a1
  lang: en
  kind: regular
  text: |-
    Safe way to save a file. You write into a temp file, and only when you're finished is it renamed onto the real path. That way nobody ever opens a half-written version. No backup of the old one is made.
  covered: [purpose, temp, swap]
  depth: []
  errors: []
  clarity: good
- id: a2
  lang: en
  kind: wrong
  text: |-
    Context manager for all-or-nothing writes. The with body gets a temporary file, which replaces the destination at the end. If the body throws, the temp file is removed and the error is swallowed so the program carries on.
  covered: [purpose, temp, swap, cleanup]
  depth: []
  errors:
  - and the error is swallowed so the program carries on
  clarity: good
- id: a3
  lang: en
  kind: weak
  text: |-
    gives you a temp file to write in with a with statement and does some os calls afterwards
  covered: [temp]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: good
  text: |-
    Атомарная запись файла. Пишем во временный, потом flush и fsync, чтобы данные реально легли на диск, и только после этого os.replace подменяет им целевой. Временный создаётся в той же папке, потому что переименование между файловыми системами не сработает. При ошибке он удаляется.
  covered: [purpose, temp, synced, swap, cleanup]
  depth: [same-folder]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: wrong
  text: |-
    atomic save it makes a scratch file in /tmp and moves it over the real one when youre done then it fsyncs after the move any exception still gets to the caller
  covered: [purpose, swap, reraise]
  depth: []
  errors:
  - it makes a scratch file in /tmp
  - then it fsyncs after the move
  clarity: average
- id: a6
  lang: en
  kind: perfect
  text: |-
    This lets you replace a file so that readers see either the old contents or the new, never a mixture. Your with block writes to a scratch file. On a normal exit the data is flushed and fsynced to the disk, and then the scratch file is renamed onto path. It's created beside the target because renaming only works within one filesystem. On any failure, Ctrl-C included, the scratch file is removed and the exception continues upward.

    A plain open(path, "w") would wipe the file first, so a crash would cost you the old data. Note that writing nothing still swaps in an empty file, and that simultaneous writers aren't coordinated: the later rename wins.
  covered: [purpose, temp, synced, swap, cleanup, reraise]
  depth: [same-folder, interrupt, nothing-written, plain-open, last-wins]
  errors: []
  clarity: excellent
- id: a7
  lang: en
  kind: salad
  text: |-
    It has a context manager, tempfile, fsync, replace, unlink, exceptions and atomicity in it.
  covered: []
  depth: []
  errors: []
  clarity: poor
- id: a8
  lang: uk
  kind: regular
  text: |-
    Якщо всередині with щось пішло не так, тимчасовий файл видаляється, а виняток летить далі. Ловиться BaseException, тому прибирання спрацює навіть на Ctrl+C. Старий файл при цьому лишається цілим.
  covered: [cleanup, reraise]
  depth: [interrupt]
  errors: []
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    Writes a file without ever exposing partial content. Output goes to a temporary file first and is pushed to disk before being put in place. The file is opened in binary mode, so you have to write bytes.
  covered: [purpose, temp, synced]
  depth: []
  errors:
  - The file is opened in binary mode, so you have to write bytes.
  clarity: good
- id: a10
  lang: en
  kind: regular
  text: |-
    After yield come back, it force the data to the disk with fsync. Next os.replace put scratch on the place of path. In except case scratch is deleted. mkstemp also make file readable only for owner, so permissions can change.
  covered: [synced, swap, cleanup]
  depth: []
  errors: []
  clarity: average
- id: a11
  lang: ru
  kind: wrong
  text: |-
    Сохраняет файл по принципу всё или ничего: сначала запись во временный, затем переименование в нужный. Если пишут два процесса сразу, второй ждёт, пока первый отпустит блокировку.
  covered: [purpose, temp, swap]
  depth: []
  errors:
  - Если пишут два процесса сразу, второй ждёт, пока первый отпустит блокировку.
  clarity: good
- id: a12
  lang: en
  kind: good
  text: |-
    - crash-safe overwrite: path is either fully old or fully new
    - you're handed a temp file, not the real one
    - success -> rename it over the target
    - failure -> delete it, rethrow
    - the point is that opening the target with "w" truncates it right away, and dying mid-write would lose your data
  covered: [purpose, temp, swap, cleanup, reraise]
  depth: [plain-open]
  errors: []
  clarity: good
