# Answers and labels are model-written.
snippet: functional-options
answers:
- id: a1
  lang: en
  kind: wrong
  text: |-
    New makes a mail client from a host plus optional tweaks. If you give no port it is 587.
  covered: [purpose]
  depth: []
  errors:
  - |-
    If you give no port it is 587.
  clarity: good
- id: a2
  lang: en
  kind: wrong
  text: |-
    Whatever you leave out keeps its default. Ports from 0 to 65535 are accepted.
  covered: [defaults]
  depth: []
  errors:
  - |-
    Ports from 0 to 65535 are accepted.
  clarity: good
- id: a3
  lang: en
  kind: wrong
  text: |-
    A port below 1 or above 65535 is an error. New then returns the half-configured client together with that error.
  covered: [range]
  depth: []
  errors:
  - |-
    New then returns the half-configured client together with that error.
  clarity: good
- id: a4
  lang: ru
  kind: wrong
  text: |-
    Это паттерн functional options. Если передать Port дважды, останется первое значение. Таймаут по умолчанию 30 секунд.
  covered: []
  depth: [idiom]
  errors:
  - |-
    Если передать Port дважды, останется первое значение.
  - |-
    Таймаут по умолчанию 30 секунд.
  clarity: good
- id: a5
  lang: en
  kind: wrong
  text: |-
    Port and Timeout give back closures that remember the arg and set it on the client later. the defaults get filled in after the tweaks have run
  covered: [closure]
  depth: []
  errors:
  - |-
    the defaults get filled in after the tweaks have run
  clarity: average
- id: a6
  lang: en
  kind: wrong
  text: |-
    The first tweak that fails stops New and you get no client. Passing a timeout below zero is one such failure.
  covered: [abort]
  depth: []
  errors:
  - |-
    Passing a timeout below zero is one such failure.
  clarity: good
- id: a7
  lang: uk
  kind: wrong
  text: |-
    Якщо опцію не передати, лишається типове значення. Кожна опція отримує власну копію клієнта.
  covered: [defaults]
  depth: []
  errors:
  - |-
    Кожна опція отримує власну копію клієнта.
  clarity: good
- id: a8
  lang: en
  kind: wrong
  text: |-
    New dials the host to check that it is reachable. It constructs a Client with whichever optional settings you pass.
  covered: [purpose]
  depth: []
  errors:
  - |-
    New dials the host to check that it is reachable.
  clarity: good
- id: a9
  lang: ru
  kind: wrong
  text: |-
    Порт вне 1..65535 даёт ошибку. Перед применением опций проверяется, что host не пустой.
  covered: [range]
  depth: []
  errors:
  - |-
    Перед применением опций проверяется, что host не пустой.
  clarity: good
- id: a10
  lang: en
  kind: weak
  text: |-
    Calling Port(0) doesn't fail by itself, the check only runs inside New. No network connection is opened.
  covered: []
  depth: []
  errors: []
  clarity: good
- id: a11
  lang: en
  kind: regular
  text: |-
    New builds a client for a host with optional settings, keeps port 25 and 10s unless overridden, and gives nil plus an error at the first bad option. That error is wrapped with the host name.
  covered: [purpose, defaults, abort]
  depth: []
  errors: []
  clarity: good
- id: a12
  lang: en
  kind: weak
  text: |-
    An out of range port isn't clamped or reset to the default, it is an error. A negative timeout goes through fine.
  covered: [range]
  depth: []
  errors: []
  clarity: good
- id: a13
  lang: ru
  kind: weak
  text: |-
    nil среди опций не пропускается, на нём будет паника. Хост вообще никак не проверяется.
  covered: []
  depth: [non-nil]
  errors: []
  clarity: good
- id: a14
  lang: en
  kind: weak
  text: |-
    giving the same option twice is no error, the later one wins. they all get the same pointer
  covered: []
  depth: [repeated]
  errors: []
  clarity: average
