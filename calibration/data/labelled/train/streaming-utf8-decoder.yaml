# Answers and labels are model-written.
snippet: streaming-utf8-decoder
answers:
- id: a1
  lang: en
  kind: wrong
  text: |-
    Turns UTF-8 bytes into code points as they are fed in one by one. Every continuation byte contributes seven bits to acc_.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Every continuation byte contributes seven bits to acc_.
- id: a2
  lang: en
  kind: wrong
  text: |-
    The number of trailing ones in the first byte tells how long the sequence is. Bad input comes out as U+FFFD rather than an exception.
  covered: [replaces]
  depth: []
  errors:
  - |-
    The number of trailing ones in the first byte tells how long the sequence is.
- id: a3
  lang: en
  kind: wrong
  text: |-
    This encodes code points into UTF-8 bytes. A continuation byte shifts six more bits into the accumulator.
  covered: [continuation]
  depth: []
  errors:
  - |-
    This encodes code points into UTF-8 bytes.
- id: a4
  lang: ru
  kind: wrong
  text: |-
    Побайтовый декодер UTF-8 в кодовые точки. Если последовательность оборвалась, прервавший её байт выбрасывается.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Если последовательность оборвалась, прервавший её байт выбрасывается.
- id: a5
  lang: en
  kind: wrong
  text: |-
    Leading 1 bits of the first byte give the count of bytes still owed. Overlong forms are let through as valid. Anything above 0xFFFF is rejected.
  covered: [lead]
  depth: []
  errors:
  - |-
    Overlong forms are let through as valid.
  - |-
    Anything above 0xFFFF is rejected.
- id: a6
  lang: en
  kind: wrong
  text: |-
    plain ascii goes straight to the output as is. once it hits a broken byte nothing after it gets decoded
  covered: []
  depth: [ascii]
  errors:
  - |-
    once it hits a broken byte nothing after it gets decoded
- id: a7
  lang: ru
  kind: wrong
  text: |-
    Каждый вызов feed дописывает в out ровно один символ. Состояние хранится между вызовами, так что символ может прийти по частям.
  covered: []
  depth: [chunks]
  errors:
  - |-
    Каждый вызов feed дописывает в out ровно один символ.
- id: a8
  lang: en
  kind: wrong
  text: |-
    Surrogates, overlongs and too-large values are treated as invalid. It also keeps a count of the errors for the caller to read.
  covered: [validates]
  depth: []
  errors:
  - |-
    It also keeps a count of the errors for the caller to read.
- id: a9
  lang: uk
  kind: wrong
  text: |-
    Декодує UTF-8 у кодові точки по одному байту. Наприкінці результат нормалізується до NFC.
  covered: [purpose]
  depth: []
  errors:
  - |-
    Наприкінці результат нормалізується до NFC.
- id: a10
  lang: en
  kind: weak
  text: |-
    Decoding does not stop at an invalid byte. It writes the replacement character and carries on, no exception.
  covered: [replaces]
  depth: []
  errors: []
- id: a11
  lang: en
  kind: weak
  text: |-
    A BOM is not stripped, it comes out like any other character. Some calls to feed append nothing and some append two characters.
  covered: []
  depth: []
  errors: []
- id: a12
  lang: en
  kind: regular
  text: |-
    It decodes UTF-8 bytewise, reading the length from the leading ones of the first byte and taking six bits from each byte that follows. The output string is only ever appended to.
  covered: [purpose, lead, continuation]
  depth: []
  errors: []
- id: a13
  lang: ru
  kind: weak
  text: |-
    Байт, который прервал последовательность, не теряется, а разбирается заново как начало новой. Байт 0xFF корректным не бывает никогда.
  covered: [resync]
  depth: []
  errors: []
- id: a14
  lang: en
  kind: weak
  text: |-
    Nothing flushes for you at the end of input, so unless you call it a cut-off last character vanishes silently. Calling flush twice is harmless.
  covered: []
  depth: [flush]
  errors: []
- id: b1
  lang: en
  kind: weak
  text: |-
    It is a class with two public methods and a few private fields. One method takes a byte and a string reference and does some bit operations.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    It counts leading ones and has some range checks. Every follow-up byte shifts six more bits into the accumulator.
  covered: [continuation]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Turns UTF-8 into code points byte by byte. Bad data never throws or halts it, you just get U+FFFD. If 0xC3 is followed by a plain B, the B isn't swallowed: out gets the placeholder and then B.
  covered: [purpose, replaces, resync]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Streaming UTF-8 decoder. The count of leading ones in the first byte tells how long the sequence is. Malformed bytes are written to the output as an ASCII question mark, 0x3F.
  covered: [purpose, lead]
  depth: []
  errors:
  - "Malformed bytes are written to the output as an ASCII question mark, 0x3F."
  clarity: good
- id: b5
  lang: uk
  kind: wrong
  text: |-
    Побайтово декодує UTF-8 у кодові точки, а замість некоректних даних ставить U+FFFD. Якщо символ записано довшою послідовністю, ніж треба, він усе одно приймається як звичайний.
  covered: [purpose, replaces]
  depth: []
  errors:
  - "Якщо символ записано довшою послідовністю, ніж треба, він усе одно приймається як звичайний."
  clarity: good
- id: b6
  lang: en
  kind: offtopic
  text: |-
    The class computes a CRC-32 checksum of a byte stream. Each byte is XORed into the running value through a 256-entry lookup table, and flush inverts the bits. Checksums help catch corruption.
  covered: []
  depth: []
  errors:
  - "The class computes a CRC-32 checksum of a byte stream."
  - "Each byte is XORed into the running value through a 256-entry lookup table, and flush inverts the bits."
  clarity: good
