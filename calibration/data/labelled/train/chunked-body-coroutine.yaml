# Answers and labels are model-written.
snippet: chunked-body-coroutine
answers:
- id: a1
  lang: en
  kind: wrong
  text: |-
    Streaming decoder for HTTP chunked bodies. Each chunk starts with its length as a decimal number.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Each chunk starts with its length as a decimal number.
- id: a2
  lang: en
  kind: wrong
  text: |-
    The header line gives the chunk length in hex. feed returns True every time a chunk is completed.
  covered: [size]
  depth: []
  errors:
  - |-
    feed returns True every time a chunk is completed.
- id: a3
  lang: en
  kind: wrong
  text: |-
    When bytes run out the generator pauses and the next feed resumes it there. emit is called before the trailing CRLF is checked.
  covered: [pauses]
  depth: []
  errors:
  - |-
    emit is called before the trailing CRLF is checked.
- id: a4
  lang: ru
  kind: wrong
  text: |-
    Каждый целый чанк передаётся в колбэк. Если после данных нет CRLF, будет IndexError.
  covered: [emits]
  depth: []
  errors:
  - |-
    Если после данных нет CRLF, будет IndexError.
- id: a5
  lang: en
  kind: wrong
  text: |-
    no CRLF after the payload means ValueError. the size is read from the part after the semicolon. after an error you can keep feeding and it carries on
  covered: [terminator]
  depth: []
  errors:
  - |-
    the size is read from the part after the semicolon.
  - |-
    after an error you can keep feeding and it carries on
- id: a6
  lang: en
  kind: wrong
  text: |-
    It decodes chunked transfer encoding piece by piece. The decoded data comes out as the values the generator yields.
  covered: [purpose]
  depth: []
  errors:
  - |-
    The decoded data comes out as the values the generator yields.
- id: a7
  lang: uk
  kind: wrong
  text: |-
    Довжина чанка записана на початку в шістнадцятковому вигляді. Останній while True намертво підвішує програму.
  covered: [size]
  depth: []
  errors:
  - |-
    Останній while True намертво підвішує програму.
- id: a8
  lang: en
  kind: wrong
  text: |-
    Every finished payload goes to the callback. It is gunzipped first.
  covered: [emits]
  depth: []
  errors:
  - |-
    It is gunzipped first.
- id: a9
  lang: ru
  kind: wrong
  text: |-
    Когда данных мало, генератор засыпает и продолжает с того же места при следующем feed. Трейлеры собираются в словарь заголовков.
  covered: [pauses]
  depth: []
  errors:
  - |-
    Трейлеры собираются в словарь заголовков.
- id: a10
  lang: en
  kind: weak
  text: |-
    feed doesn't return True right at the zero size line. It does once the blank line after it has arrived too.
  covered: [finished]
  depth: []
  errors: []
- id: a11
  lang: en
  kind: regular
  text: |-
    Incrementally parses a chunked body by reading a hex length line and passing that many bytes to emit. Extensions after a semicolon are ignored.
  covered: [purpose, size, emits]
  depth: []
  errors: []
- id: a12
  lang: en
  kind: weak
  text: |-
    A payload may contain CRLF without any error. The last while True doesn't hang because it yields each time round.
  covered: []
  depth: []
  errors: []
- id: a13
  lang: ru
  kind: weak
  text: |-
    При нехватке данных ошибки нет и разбор не начинается заново, генератор просто ждёт следующего feed. Прочитанные байты удаляются из буфера.
  covered: [pauses]
  depth: []
  errors: []
- id: a14
  lang: en
  kind: weak
  text: |-
    theres no cap on chunk size and its all buffered so a sender can eat your memory. += extends the same bytearray
  covered: []
  depth: [unbounded]
  errors: []
- id: b1
  lang: en
  kind: weak
  text: |-
    There are three helper functions and a small class. The class keeps a bytearray, and its method takes some data as an argument.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: ru
  kind: weak
  text: |-
    Тут много yield и есть какой-то ValueError. Длина куска берётся из строки перед ним, в шестнадцатеричном виде.
  covered: [size]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Unpacks chunked HTTP bodies as the bytes trickle in, and where packets happen to be cut makes no difference. A header of 1a means 26 bytes, not decimal. Running out of input isn't an error, it just freezes there until the next feed. Payloads are never yielded, they go to emit.
  covered: [purpose, pauses, size, emits]
  depth: [byte-by-byte]
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Streaming decoder for chunked transfer encoding. The number in each header says how many chunks are still to come. Every finished payload is handed to emit.
  covered: [purpose, emits]
  depth: []
  errors:
  - "The number in each header says how many chunks are still to come."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    It parses a chunked body bit by bit, reading a hex length before each piece. If the line break after a piece is missing, it shrugs and carries on with the next one.
  covered: [purpose, size]
  depth: []
  errors:
  - "If the line break after a piece is missing, it shrugs and carries on with the next one."
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    After a zero-length chunk and a blank line, feed returns False. The code decodes HTTP chunks as they arrive. When bytes are missing it suspends, then continues from that spot on the next call.
  covered: [purpose, pauses]
  depth: []
  errors:
  - "After a zero-length chunk and a blank line, feed returns False."
  clarity: good
