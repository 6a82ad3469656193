snippet: connection-transitions
tag: state-machines
normal:
  weak: >-
    There are two enums and a match. Given the connection's state and a signal, it works out
    the next state.
  regular: >-
    Given the connection's state and a signal, it works out the next state. Being accepted while
    dialing puts it in Up with that session id. Three failed dials in a row leave it dead.
  good: >-
    Given the connection's state and a signal, it works out the next state. Start makes an idle
    link dial. Being accepted while dialing puts it in Up with that session id. Three failed
    dials in a row leave it dead. Stop sends it back to Idle from anywhere but Dead. Once it
    is Dead, no signal gets it out again.
  perfect: >-
    Given the connection's state and a signal, it works out the next state. Start makes an idle
    link dial, and so does losing a live one. Being accepted while dialing puts it in Up with
    that session id. Three failed dials in a row leave it dead. Stop sends it back to Idle from
    anywhere but Dead. Once it is Dead, no signal gets it out again. Signals that don't fit
    are ignored. Every transition takes constant time. Each state is an enum variant holding
    just the data that makes sense in that state.
hardcore:
  weak: >-
    It pattern-matches on a tuple. It maps a connection's current state and a signal to its
    next state.
  regular: >-
    It maps a connection's current state and a signal to its next state, one of Idle, Dialing,
    Up and Dead. Accepted(s) while Dialing moves it to Up with session s. The third consecutive
    failed dial moves it to Dead.
  good: >-
    It maps a connection's current state and a signal to its next state, one of Idle, Dialing,
    Up and Dead. Accepted(s) while Dialing moves it to Up with session s. The third consecutive
    failed dial moves it to Dead. Stop resets every state but Dead to Idle. Each transition
    is O(1).
  perfect: >-
    It maps a connection's current state and a signal to its next state, one of Idle, Dialing,
    Up and Dead. Accepted(s) while Dialing moves it to Up with session s. The third consecutive
    failed dial moves it to Dead, as in Start, Lost, Lost, Lost. Stop resets every state but
    Dead to Idle. Dead is terminal, and no signal leaves it. Start while Up changes nothing.
    Each transition is O(1). Every variant carries only the data valid in its state, so a session
    exists only in Up. on takes self by value, so the old state is consumed and cannot be reused.
