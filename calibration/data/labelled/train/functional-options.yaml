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
- id: a10
  lang: en
  kind: weak
  text: |-
    Calling Port(0) doesn't fail by itself, the check only runs inside New. No network connection is opened.
  covered: []
  depth: []
  errors: []
- id: a11
  lang: en
  kind: regular
  text: |-
    New builds a client for a host with optional settings, keeps port 25 and 10s unless overridden, and gives nil plus an error at the first bad option. That error is wrapped with the host name.
  covered: [purpose, defaults, abort]
  depth: []
  errors: []
- id: a12
  lang: en
  kind: weak
  text: |-
    An out of range port isn't clamped or reset to the default, it is an error. A negative timeout goes through fine.
  covered: [range]
  depth: []
  errors: []
- id: a13
  lang: ru
  kind: weak
  text: |-
    nil среди опций не пропускается, на нём будет паника. Хост вообще никак не проверяется.
  covered: []
  depth: [non-nil]
  errors: []
- id: a14
  lang: en
  kind: weak
  text: |-
    giving the same option twice is no error, the later one wins. they all get the same pointer
  covered: []
  depth: [repeated]
  errors: []
- id: b1
  lang: en
  kind: weak
  text: |-
    The code declares a struct with three fields and a function type. There are also three functions, and one of them is variadic.
  covered: []
  depth: []
  errors: []
  clarity: average
- id: b2
  lang: ru
  kind: weak
  text: |-
    Тут что-то про порт и про ошибки. Если ничего не передать, останутся порт 25 и таймаут десять секунд.
  covered: [defaults]
  depth: []
  errors: []
  clarity: average
- id: b3
  lang: en
  kind: good
  text: |-
    Makes a mail client where only the host is mandatory. Calling Port(70000) doesn't fail by itself, it only hands back a function holding the number, to be applied to the client later. Inside New that number is refused and you get no client at all. Timeouts are never validated.
  covered: [purpose, closure, range, abort]
  depth: []
  errors: []
  clarity: good
- id: b4
  lang: en
  kind: wrong
  text: |-
    Functional options constructor for a client: a host plus whatever settings you like. Leave the port out and you get 587. The options are applied from last to first.
  covered: [purpose]
  depth: [idiom]
  errors:
  - "Leave the port out and you get 587."
  - "The options are applied from last to first."
  clarity: good
- id: b5
  lang: en
  kind: wrong
  text: |-
    Creates a client with optional configuration. Invalid port numbers give an error. New just ignores the setting that failed and goes on with the remaining ones.
  covered: [purpose, range]
  depth: []
  errors:
  - "New just ignores the setting that failed and goes on with the remaining ones."
  clarity: good
- id: b6
  lang: en
  kind: offtopic
  text: |-
    This is an HTTP middleware chain where each function wraps the next handler. One layer logs the request and another checks the auth header.
  covered: []
  depth: []
  errors:
  - "This is an HTTP middleware chain where each function wraps the next handler."
  - "One layer logs the request and another checks the auth header."
  clarity: good
