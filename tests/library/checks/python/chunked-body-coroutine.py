from snippet import Inlet

MESSAGE = b"4;x=y\r\na\r\nb\r\n10\r\n0123456789abcdef\r\n0\r\nTrailer: 1\r\n\r\n"
CHUNKS = [b"a\r\nb", b"0123456789abcdef"]


def failure(inlet, data):
    try:
        inlet.feed(data)
    except (ValueError, StopIteration) as error:
        return type(error)
    return None


seen = []
inlet = Inlet(seen.append)
assert inlet.feed(MESSAGE)
assert inlet.feed(b"next")
assert (seen, inlet.buffer) == (CHUNKS, b"next")

seen = []
inlet = Inlet(seen.append)
done = [inlet.feed(bytes([byte])) for byte in MESSAGE]
assert done == [False] * (len(MESSAGE) - 1) + [True]
assert seen == CHUNKS

inlet = Inlet(seen.append)
assert not inlet.feed(b"ffffffff\r\n" + b"x" * 1000)
assert len(inlet.buffer) == 1000

for bad in (b"zz\r\n", b"1\r\nabc"):
    inlet = Inlet(seen.append)
    assert failure(inlet, bad) is ValueError
    assert failure(inlet, MESSAGE) is StopIteration
assert seen == CHUNKS
