# Answers and labels are model-written.
snippet: luhn-checksum
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    Checks if a credit card number is valid by doing some arithmetic on the digits.
  covered: [purpose]
  depth: []
  errors: []
  clarity: good
- id: a2
  lang: en
  kind: regular
  text: |-
    Luhn check for card numbers. From the right, every other digit counts double, everything's added up, and the total has to be a multiple of 10. It doesn't check the length or contact a bank.
  covered: [purpose, doubling, mod-ten]
  depth: [luhn]
  errors: []
  clarity: good
- id: a3
  lang: en
  kind: regular
  text: |-
    turns each char into d and if its not 0-9 thats false right away when flip is on it doubles and takes 9 off if that went over 9 and at the end true if sum ends in a 0
  covered: [fold, non-digit, mod-ten]
  depth: []
  errors: []
  clarity: average
- id: a4
  lang: uk
  kind: regular
  text: |-
    Перевірка номера картки за алгоритмом Луна. Будь-який символ, крім цифри, одразу дає false. Час лінійний від довжини рядка.
  covered: [purpose, non-digit]
  depth: [luhn, linear]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    A check digit validation, catches typos in card numbers. It walks backwards, leaving the last digit alone, doubling the one before, and alternating like that. Two-digit results get their digits added, so 14 is 5. Non-digits fail it, which includes the spaces people type. I'd remove those beforehand so "4111 1111 ..." works.
  covered: [purpose, doubling, fold, non-digit]
  depth: [strip]
  errors: []
  clarity: good
- id: a6
  lang: ru
  kind: good
  text: |-
    Проверяет контрольную сумму номера. Идём с конца, каждую вторую цифру умножаем на два, если вышло больше девяти, вычитаем девять. Номер годится, когда сумма делится на 10. Забавно, что пустая строка тоже пройдёт. Дополнительной памяти O(1).
  covered: [purpose, doubling, fold, mod-ten]
  depth: [empty, space]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    accepts verifies a numeric string against its Luhn checksum. Reading right to left, it doubles the second, fourth, sixth digit and so on, reducing any product above 9 by 9. The string is valid when the sum of these values is 0 modulo 10. Meeting anything other than 0-9 returns false immediately, so to support numbers written in groups you would strip the spaces first.

    It needs O(n) time and O(1) space. Beware that "" has a sum of zero and is therefore accepted.
  covered: [purpose, doubling, fold, non-digit, mod-ten]
  depth: [linear, empty, luhn, strip, space]
  errors: []
  clarity: excellent
- id: a8
  lang: en
  kind: wrong
  text: |-
    Validates a card number with Luhn. Doubling starts on the rightmost digit. If a doubled value is over 9, 9 is subtracted. The sum must divide by ten.
  covered: [purpose, fold, mod-ten]
  depth: [luhn]
  errors:
  - Doubling starts on the rightmost digit.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    checking card number is correct or no. from the end each second digit is multiply by 2. spaces and dashes it just jump over. number is good if the sum is even
  covered: [purpose, doubling]
  depth: []
  errors:
  - spaces and dashes it just jump over
  - number is good if the sum is even
  clarity: average
- id: a10
  lang: ru
  kind: wrong
  text: |-
    Валидация номера карты по контрольной сумме. Когда flip равен true, цифра берётся со знаком минус. Не цифра — сразу false. В конце сумма должна быть кратна десяти.
  covered: [purpose, non-digit, mod-ten]
  depth: []
  errors:
  - Когда flip равен true, цифра берётся со знаком минус.
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    Alternate digits from the right are doubled. A doubled 8 contributes 6 to the sum. Letters make it return false. Otherwise it returns whether the total is a multiple of ten.
  covered: [doubling, non-digit, mod-ten]
  depth: []
  errors:
  - A doubled 8 contributes 6 to the sum.
  clarity: good
- id: a12
  lang: en
  kind: offtopic
  text: |-
    The method tests whether a string reads the same in both directions. Two indices move towards each other from the ends, comparing characters. A well known example is "racecar".
  covered: []
  depth: []
  errors:
  - The method tests whether a string reads the same in both directions.
  - Two indices move towards each other from the ends, comparing characters.
  clarity: good
