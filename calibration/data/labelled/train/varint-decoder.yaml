# Answers and labels are model-written.
snippet: varint-decoder
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    bit twiddling on some bytes, you get either a number or an error out of it
  covered: []
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Reads one varint off the start of a buffer, the LEB128 kind that protobuf uses. The highest bit in each byte tells you if there's more to come. Unsigned only.
  covered: [purpose, stop-bit]
  depth: [leb128]
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    masks off the low 7 bits of every byte and shifts them up 7 more each time so first byte is the least significant if it wouldnt fit in a u32 you get Wide and if the bytes run out before its done you get Short
  covered: [seven-bits, too-wide, truncated]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: ru
  kind: regular
  text: |-
    Достаёт из начала буфера одно число переменной длины. После успешного чтения срез у вызывающего сдвигается за прочитанные байты, а при ошибке остаётся как был. Ничего не аллоцирует.
  covered: [purpose, advances]
  depth: [untouched]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Varint reader. Every byte carries 7 payload bits, little end first. Once a byte comes without 0x80 set we're finished. The odd &mut &[u8] is a cursor. It gets moved beyond what we read, so you can call again for the next number. Passing [] gives Err(Short).
  covered: [purpose, seven-bits, stop-bit, advances]
  depth: [empty]
  errors: []
  clarity: good
- id: a6
  lang: en
  kind: good
  text: |-
    - decodes a u32 stored in 1 to 5 bytes
    - overflow check: 5th byte may only use 4 bits, else Wide
    - buffer ends mid-number: Short
    - never more than five iterations, so constant time
    - doesn't enforce canonical form, 80 00 reads as zero just like 00
  covered: [purpose, too-wide, truncated]
  depth: [time, padded]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    take reads a single unsigned LEB128 integer from the beginning of a byte slice. The lower seven bits of each byte are data, with the least significant group first. The eighth bit means "continue", so the first byte without it completes the value. At that point the caller's slice is moved past the bytes used.
    There are two failures. Wide means the value would overflow 32 bits. Short means the data ended before the last byte, which includes empty input. In both cases nothing is consumed. At most five bytes are examined, so the time is constant.
  covered: [purpose, seven-bits, stop-bit, advances, too-wide, truncated]
  depth: [time, leb128, empty, untouched]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Decodes a variable-length int and moves the slice forward past it. It keeps going while the high bit is 0 and stops at the first byte where it is 1. Incomplete data gives Short.
  covered: [purpose, advances, truncated]
  depth: []
  errors:
  - It keeps going while the high bit is 0 and stops at the first byte where it is 1.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    read varint from bytes. top bit say that next byte also belong to number. first byte is the most significant part. bytes 0xAC 0x02 will give 174
  covered: [purpose, stop-bit]
  depth: []
  errors:
  - first byte is the most significant part
  - bytes 0xAC 0x02 will give 174
  clarity: average
- id: a10
  lang: en
  kind: wrong
  text: |-
    Builds a u32 out of 7-bit chunks starting from the low end, and errors if it would overflow. On success it returns a tuple of the value and the number of bytes read.
  covered: [seven-bits, too-wide]
  depth: []
  errors:
  - On success it returns a tuple of the value and the number of bytes read.
  clarity: good
- id: a11
  lang: uk
  kind: wrong
  text: |-
    Декодує одне ціле змінної довжини з початку зрізу. Якщо байти скінчилися посеред числа, буде помилка Short. Старший біт задає знак, тож від'ємні числа теж читаються.
  covered: [purpose, truncated]
  depth: []
  errors:
  - Старший біт задає знак, тож від'ємні числа теж читаються.
  clarity: good
- id: a12
  lang: ru
  kind: offtopic
  text: |-
    Функция разбирает строку с датой в формате ГГГГ-ММ-ДД. Она делит её по дефисам и проверяет, что месяц не больше двенадцати. С датами вообще всегда много возни.
  covered: []
  depth: []
  errors:
  - Функция разбирает строку с датой в формате ГГГГ-ММ-ДД.
  - Она делит её по дефисам и проверяет, что месяц не больше двенадцати.
  clarity: good
- id: b1
  lang: en
  kind: weak
  text: |-
    It takes a mutable reference to a byte slice and uses some bit operations. There is an enum with two variants.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: regular
  text: |-
    Reads one varint from a buffer. The masks 0x7f and 0x80 play a part, and so does index 4. If the data runs out mid-number you get Short.
  covered: [purpose, truncated]
  depth: []
  errors: []
  clarity: good
- id: b3
  lang: en
  kind: good
  text: |-
    Pulls a single varint off the front of the buffer, stopping at the first byte under 128. Afterwards your slice no longer includes the bytes it used, but on failure it's left as it was. Something too big for a u32 never wraps, it's an error.
  covered: [purpose, stop-bit, advances, too-wide]
  depth: [untouched]
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Decodes a variable-length integer, 7 bits per byte starting at the low end. Values too large for 32 bits are clamped to u32::MAX.
  covered: [purpose, seven-bits]
  depth: []
  errors:
  - Values too large for 32 bits are clamped to u32::MAX.
  clarity: good
- id: b5
  lang: uk
  kind: wrong
  text: |-
    Читає з буфера одне число змінної довжини. Після вдалого читання зріз не рухається, тож наступний виклик прочитає те саме число. Якщо число не вміщується в 32 біти, повертається помилка.
  covered: [purpose, too-wide]
  depth: []
  errors:
  - Після вдалого читання зріз не рухається, тож наступний виклик прочитає те саме число.
  clarity: good
- id: b6
  lang: en
  kind: wrong
  text: |-
    A byte whose lowest bit is clear ends the number. The function parses one varint and moves the slice past it.
  covered: [purpose, advances]
  depth: []
  errors:
  - A byte whose lowest bit is clear ends the number.
  clarity: good
