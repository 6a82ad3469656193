# Answers and labels are model-written.
snippet: closing-bracket-check
answers:
- id: a1
  lang: en
  kind: weak
  text: |-
    checks if the parens in a formula are ok or not and gives a boolean theres a deque involved
  covered: [purpose]
  depth: []
  errors: []
  clarity: average
- id: a2
  lang: en
  kind: regular
  text: |-
    Supposed to be a balanced brackets validator. For every opener it stacks up the closer it expects to see later. But it never looks at what's left over at the end, so "(((" comes out as fine.
  covered: [purpose, push]
  depth: []
  errors: []
  clarity: good
  bug: true
- id: a3
  lang: en
  kind: regular
  text: |-
    Bracket matching for (), [] and {}. You get false in two cases. One is a closer turning up when nothing has been opened. The other is a closer of a different type than the one on top of the stack. The string itself isn't changed.
  covered: [purpose, mismatch, stray]
  depth: []
  errors: []
  clarity: good
- id: a4
  lang: uk
  kind: regular
  text: |-
    Перевіряє, чи правильно розставлені дужки. Бачимо відкривальну — кладемо в стек її пару. Літери й цифри просто пропускаємо. Один прохід, тобто O(n).
  covered: [purpose, push, others]
  depth: [linear]
  errors: []
  clarity: good
- id: a5
  lang: en
  kind: good
  text: |-
    Go through the chars. If c is in LEFT, push the char at the same index of RIGHT. If c is in RIGHT, then return false when pending is empty, or when the popped one isn't c. That is how ([)] gets caught. Anything else falls through both ifs and does nothing. Last line looks wrong to me, it should be return pending.isEmpty().
  covered: [push, mismatch, stray, others]
  depth: [crossed]
  errors: []
  clarity: good
  bug: true
- id: a6
  lang: ru
  kind: good
  text: |-
    Классика с собеседований, проверка скобочной последовательности. На открывающую скобку в стек кладётся ожидаемая закрывающая. Пришла закрывающая и не совпала с вершиной — false. Остальные символы ни на что не влияют. Для пустой строки будет true. Памяти в худшем случае O(n), если вложенность большая.
  covered: [purpose, push, mismatch, others]
  depth: [empty, space]
  errors: []
  clarity: good
- id: a7
  lang: en
  kind: perfect
  text: |-
    The method validates the nesting of round, square and curly brackets. On an opening bracket it pushes the corresponding closing one. On a closing bracket it fails if the stack is empty, and also fails if the top entry is a different bracket, so "{(})" is refused. All other characters are passed over, and "" yields true.

    Time is O(n), and the stack is O(n) too when the input is all openers. If we only cared about parentheses, an integer depth would be enough.

    There is a defect: openers still on the stack after the loop go unnoticed, so "(a" is reported as well formed.
  covered: [purpose, push, mismatch, stray, others]
  depth: [linear, crossed, empty, counter, space]
  errors: []
  clarity: excellent
  bug: true
- id: a8
  lang: en
  kind: wrong
  text: |-
    Tests that brackets pair up. When it meets a ( it saves that same ( character on the stack. A ) with an empty stack means false. Normal text in between is skipped.
  covered: [purpose, stray, others]
  depth: []
  errors:
  - When it meets a ( it saves that same ( character on the stack.
  clarity: good
- id: a9
  lang: en
  kind: wrong
  text: |-
    validates bracket nesting, if the closing one is not what's on top of the stack it bails with false. it handles four kinds, round square curly and <>. for each bracket it rescans the whole source so its quadratic
  covered: [purpose, mismatch]
  depth: []
  errors:
  - it handles four kinds, round square curly and <>
  - for each bracket it rescans the whole source so its quadratic
  clarity: average
- id: a10
  lang: ru
  kind: wrong
  text: |-
    Метод проверяет парность скобок. Для каждой открывающей запоминаем в стеке нужную закрывающую. Закрывающая при пустом стеке даёт false. При несовпадении типа скобки возвращается индекс места, где ошибка.
  covered: [purpose, push, stray]
  depth: []
  errors:
  - При несовпадении типа скобки возвращается индекс места, где ошибка.
  clarity: good
- id: a11
  lang: en
  kind: wrong
  text: |-
    A bracket checker which doesn't care about non-bracket characters. pending works as a queue, so each closer is matched against the earliest bracket still open. Also it forgets about brackets that never get closed, those pass when they shouldn't.
  covered: [purpose, others]
  depth: []
  errors:
  - pending works as a queue, so each closer is matched against the earliest bracket still open.
  clarity: good
  bug: true
- id: a12
  lang: en
  kind: pasted
  text: |-
    int kind = LEFT.indexOf(c);
    if (kind >= 0) { pending.push(RIGHT.charAt(kind)); }
    else if (RIGHT.indexOf(c) >= 0) { if (pending.isEmpty() || pending.pop() != c) { return false; } }
  covered: []
  depth: []
  errors: []
  clarity: unreadable
- id: b1
  lang: en
  kind: weak
  text: |-
    The method takes a String and returns a boolean. It goes over the characters in a loop.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: en
  kind: weak
  text: |-
    A deque is involved, and there's an if about closing brackets. Letters and digits just get passed over.
  covered: [others]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Verifies that each closer pairs with the right opener. The openers themselves are never stored: on seeing [ it stacks ] instead, and a different closer arriving while that's on top means false. < and > get no attention, same as any letter.
  covered: [purpose, push, mismatch, others]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: uk
  kind: wrong
  text: |-
    Перевіряє, чи закривні дужки відповідають відкривним. Якщо дужка не того типу, метод кидає виняток. Закривна дужка, коли нічого не відкрито, дає false.
  covered: [purpose, stray]
  depth: []
  errors:
  - Якщо дужка не того типу, метод кидає виняток.
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    Anything within a quoted literal doesn't count, so a paren in there can't break the check. It's a bracket matcher, for every opener it stacks the closer it expects.
  covered: [purpose, push]
  depth: []
  errors:
  - Anything within a quoted literal doesn't count, so a paren in there can't break the check.
  clarity: good
- id: b6
  lang: en
  kind: offtopic
  text: |-
    This evaluates an arithmetic formula with the shunting-yard algorithm. Operators wait on a stack according to precedence and the numeric result is returned. Calculators often work like that.
  covered: []
  depth: []
  errors:
  - This evaluates an arithmetic formula with the shunting-yard algorithm.
  - Operators wait on a stack according to precedence and the numeric result is returned.
  clarity: good
