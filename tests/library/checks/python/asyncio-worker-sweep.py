import asyncio

from snippet import sweep

running = set()
started = []
widths = []


async def work(turns):
    started.append(turns)
    running.add(turns)
    widths.append(len(running))
    try:
        if turns < 0:
            raise ValueError(turns)
        for _ in range(turns):
            await asyncio.sleep(0)
        return turns * 10
    finally:
        await asyncio.sleep(0)
        running.remove(turns)


async def main():
    assert await sweep(work, iter([20, 1, 2, 3]), 2) == [200, 10, 20, 30]
    assert started == [20, 1, 2, 3]
    assert widths == [1, 2, 2, 2]

    started.clear()
    assert await sweep(work, [1], 0) == []
    try:
        await sweep(work, [500, -1, 2], 2)
    except ValueError:
        assert not running
    else:
        raise AssertionError("the failure was swallowed")
    assert started == [500, -1]


asyncio.run(main())
