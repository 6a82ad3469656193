import asyncio
from contextlib import suppress

from snippet import Dock

opened = []


class Connection:
    closed = False

    async def close(self):
        self.closed = True


async def connect():
    opened.append(Connection())
    return opened[-1]


async def refuse():
    raise OSError


async def borrow(dock, pause=0):
    async with dock.use() as conn:
        await asyncio.sleep(pause)
        return conn


async def main():
    dock = Dock(connect, 2)
    assert opened == []
    await asyncio.gather(*(borrow(dock) for _ in range(5)))
    assert [conn.closed for conn in opened] == [False, False]

    async with dock.use() as returned_last, dock.use() as other:
        assert returned_last is not other
    assert await borrow(dock) is returned_last

    task = asyncio.create_task(borrow(dock, 60))
    await asyncio.sleep(0)
    task.cancel()
    with suppress(asyncio.CancelledError):
        await task
    assert task.cancelled()
    assert returned_last.closed
    assert await borrow(dock) is other

    down = Dock(refuse, 1)
    errors = await asyncio.gather(borrow(down), borrow(down), return_exceptions=True)
    assert [type(error) for error in errors] == [OSError, OSError]


asyncio.run(asyncio.wait_for(main(), 10))
