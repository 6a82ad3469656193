# Answers and labels are model-written.
snippet: server-sent-events-decoder
answers:
- id: a1
  lang: en
  kind: wrong
  text: |-
    Parses a byte stream into SSE events. Multiple data lines are joined with a space.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Multiple data lines are joined with a space.
- id: a2
  lang: en
  kind: wrong
  text: |-
    An unfinished line is held over for the next chunk. An event is emitted after every data line.
  covered: [carries]
  depth: []
  errors:
  - |-
    An event is emitted after every data line.
- id: a3
  lang: en
  kind: wrong
  text: |-
    An empty line finishes the event and yields it. If it had no name its type is "event". The id is cleared after each event.
  covered: [blank-line]
  depth: []
  errors:
  - |-
    If it had no name its type is "event".
  - |-
    The id is cleared after each event.
- id: a4
  lang: ru
  kind: wrong
  text: |-
    Несколько строк data склеиваются через перевод строки. Ридер освобождается только при ошибке.
  covered: [joins]
  depth: []
  errors:
  - |-
    Ридер освобождается только при ошибке.
- id: a5
  lang: en
  kind: wrong
  text: |-
    unnamed events get type message. when the stream ends the last event is still yielded even without a blank line
  covered: [default-type]
  depth: []
  errors:
  - |-
    when the stream ends the last event is still yielded even without a blank line
- id: a6
  lang: en
  kind: wrong
  text: |-
    It's a server-sent events parser over a stream of bytes. The payload is run through JSON.parse so you get objects.
  covered: [purpose]
  depth: []
  errors:
  - |-
    The payload is run through JSON.parse so you get objects.
- id: a7
  lang: uk
  kind: wrong
  text: |-
    Хай як завершиться ітерація, рідер скасовується і звільняється. Рядок із невідомим полем спричиняє виняток.
  covered: [releases]
  depth: []
  errors:
  - |-
    Рядок із невідомим полем спричиняє виняток.
- id: a8
  lang: en
  kind: wrong
  text: |-
    A blank line dispatches the current event. Events whose id was already seen are skipped as duplicates.
  covered: [blank-line]
  depth: []
  errors:
  - |-
    Events whose id was already seen are skipped as duplicates.
- id: a9
  lang: ru
  kind: wrong
  text: |-
    Недочитанная строка ждёт следующего чанка. Поле retry задаёт паузу перед следующим чтением.
  covered: [carries]
  depth: []
  errors:
  - |-
    Поле retry задаёт паузу перед следующим чтением.
- id: a10
  lang: en
  kind: weak
  text: |-
    It doesn't reconnect when the stream ends and data is never parsed as JSON. Comment lines are just ignored.
  covered: []
  depth: []
  errors: []
- id: a11
  lang: en
  kind: regular
  text: |-
    Reads bytes into server-sent events, yielding one at each blank line with its data lines joined by \n. An event with no data lines is not yielded.
  covered: [purpose, blank-line, joins]
  depth: []
  errors: []
- id: a12
  lang: en
  kind: weak
  text: |-
    The type is reset after every event but the id isn't, it sticks until another id line. Both LF and CRLF endings work.
  covered: []
  depth: [sticky-id]
  errors: []
- id: a13
  lang: ru
  kind: weak
  text: |-
    Последнее событие без пустой строки в конце не выдаётся, оно теряется. После двоеточия убирается максимум один пробел.
  covered: []
  depth: [truncated]
  errors: []
- id: a14
  lang: en
  kind: weak
  text: |-
    even if you break out early the reader still gets cancelled and unlocked. an error from cancel is swallowed
  covered: [releases]
  depth: []
  errors: []
- id: b1
  lang: en
  kind: weak
  text: |-
    It is an async generator that takes a stream. It declares several variables and has two nested loops.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    There's a check for blank lines and a finally block. Multiple data lines get glued together with \n. If no event name was given, the type is "message".
  covered: [joins, default-type]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Turns raw bytes into SSE messages, without any JSON parsing. Half a line isn't lost, it waits for the remainder in the next chunk, and nothing is emitted until an empty line closes the event. Even breaking out early won't leave the reader uncancelled or locked.
  covered: [purpose, carries, blank-line, releases]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Parser for a server-sent events stream. Unfinished lines are buffered until more bytes come. Field names are separated from their values by an equals sign.
  covered: [purpose, carries]
  depth: []
  errors:
  - "Field names are separated from their values by an equals sign."
  clarity: good
- id: b5
  lang: ru
  kind: wrong
  text: |-
    Разбирает поток байтов на события SSE. Если сервер закрыл соединение, генератор сам подключается заново и продолжает читать. Пустая строка завершает событие, и оно отдаётся наружу.
  covered: [purpose, blank-line]
  depth: []
  errors:
  - "Если сервер закрыл соединение, генератор сам подключается заново и продолжает читать."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    An event with no name gets the type "data". The generator decodes SSE events out of a byte stream, putting newlines between the data lines of one event.
  covered: [purpose, joins]
  depth: []
  errors:
  - "An event with no name gets the type \"data\"."
  clarity: good
