from unittest.mock import Mock, patch

from snippet import retry


def run(fn, **options):
    with patch("time.sleep") as sleep:
        try:
            outcome = retry(fn, **options)
        except (OSError, KeyError) as error:
            outcome = type(error)
    return outcome, fn.call_count, [call.args[0] for call in sleep.call_args_list]


assert run(Mock(side_effect=[ConnectionError, TimeoutError, "ok"])) == ("ok", 3, [0.5, 1])
assert run(Mock(side_effect=TimeoutError), attempts=7) == (TimeoutError, 7, [0.5, 1, 2, 4, 8, 8])
assert run(Mock(side_effect=KeyError)) == (KeyError, 1, [])
assert run(Mock(), attempts=0) == (None, 0, [])
