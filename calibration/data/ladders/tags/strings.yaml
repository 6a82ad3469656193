snippet: mask-card-digits
tag: strings
normal:
  weak: >-
    It is for receipts. It gives back a new string.
  regular: >-
    It hides a number by turning its digits into asterisks. Only the final four digits are left
    readable. Anything that is not a digit stays as it is.
  good: >-
    It hides a number by turning its digits into asterisks. Working from the right, it leaves
    only the final four digits readable. Spaces, dashes and other non-digits stay as they are.
    What you get back is a new string.
  perfect: >-
    It hides a number by turning its digits into asterisks. Working from the right, it leaves
    only the final four digits readable. Spaces, dashes and other non-digits stay as they are.
    What you get back is a new string. Something short like "123" is returned with nothing hidden.
    Passing null causes a NullPointerException. The same could be done with a regular expression
    that uses a lookahead.
hardcore:
  weak: >-
    It is a static helper. It returns a newly built String.
  regular: >-
    It masks a number by overwriting its digits with the asterisk character. The last four digits
    are left visible. It returns a newly built String.
  good: >-
    It masks a number by overwriting its digits with the asterisk character. The last four digits
    are left visible. Any char for which isDigit is false is preserved. It returns a newly built
    String. toCharArray makes a copy, which needs O(n) extra memory.
  perfect: >-
    It masks a number by overwriting its digits with the asterisk character. The last four digits
    are left visible. Any char for which isDigit is false is preserved, so the output always
    has the input's length and layout. It returns a newly built String. toCharArray makes a
    copy, which needs O(n) extra memory. The input "12-3" has under five digits and is returned
    with nothing masked. display(null) throws a NullPointerException. A regular expression with
    a lookahead could replace the loop.
