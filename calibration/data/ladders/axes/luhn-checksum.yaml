snippet: luhn-checksum
normal:
  weak: >-
    It loops over some text about cards. It gives false if it meets something that isn't a digit.
  regular: >-
    It checks whether a string of digits has a valid checksum. Anything other than a digit makes
    it return false. The number is accepted if the sum is a multiple of ten.
  good: >-
    It checks whether a string of digits has a valid checksum. Going from the right, it doubles
    every other digit. Anything other than a digit makes it return false. The number is accepted
    if the sum is a multiple of ten. This is the Luhn check used for card numbers. It needs
    one pass, so the time is linear in the length.
  perfect: >-
    It checks whether a string of digits has a valid checksum. Going from the right, it doubles
    every other digit. When doubling gives more than nine, it takes nine off. Anything other
    than a digit makes it return false. The number is accepted if the sum is a multiple of ten.
    This is the Luhn check used for card numbers. It needs one pass, so the time is linear in
    the length. Oddly, an empty string counts as valid. If it removed spaces beforehand, it
    could also take numbers written in groups as on a card.
hardcore:
  weak: >-
    It adds things up backwards. A non-digit character returns false.
  regular: >-
    It verifies the checksum of a decimal digit string. Any character outside 0 to 9 returns
    false immediately. The string is valid exactly when the sum modulo 10 is zero.
  good: >-
    It verifies the checksum of a decimal digit string. Scanning from right to left, it doubles
    every second digit. Any character outside 0 to 9 returns false immediately. The string is
    valid exactly when the sum modulo 10 is zero. This is Luhn's mod-10 algorithm. It runs in
    O(n) time on n characters.
  perfect: >-
    It verifies the checksum of a decimal digit string. Scanning from right to left, it doubles
    every second digit. A doubled value above 9 is reduced by 9. Any character outside 0 to
    9 returns false immediately. The string is valid exactly when the sum modulo 10 is zero.
    This is Luhn's mod-10 algorithm. It runs in O(n) time on n characters. The extra space is
    O(1), just a sum and a flag. The input "" has sum 0 and is therefore accepted. Removing
    spaces beforehand would let it accept a formatted number like "4242 4242 4242 4242".
