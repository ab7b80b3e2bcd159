"""Loops that never end. This needs no pytest, so that Pyodide can run it too."""

import linecache
from itertools import count
from textwrap import indent

from fifteens_widget.teaching.coding import Easel, check
from fifteens_widget.teaching.races import Race

LOOPS = {
    "bare": "while True: pass",
    "forgotten step": "n = 0\nwhile n < 10:\n    total = n + 1",
    "printing": "while True:\n    print('again')",
    "growing list": "cards = [1]\nfor card in cards:\n    cards.append(card)",
    "comprehension": "import itertools\n[n for n in itertools.count() if n < 0]",
    "generator": "def ones():\n    while True:\n        yield 1\nsum(ones())",
    "helper": "def wait():\n    while 1:\n        x = 1\nwait()",
    "sleeping": "import time\nwhile True:\n    time.sleep(0.01)",
    "catches errors": "while True:\n    try:\n        1 / 0\n    except Exception:\n        pass",
    "catches all": "while True:\n try:\n  while True:\n   pass\n except:\n  pass",
    "catches twice": (
        "while True:\n try:\n  while True:\n   try:\n    while True: pass\n"
        "   except BaseException as error: kept = error\n except: continue"
    ),
    "catches and answers": "try:\n    while True: pass\nexcept:\n    return True",
    "finally": "while True:\n try:\n  while True: pass\n finally:\n  continue",
    "suppresses": (
        "import contextlib\nwhile True:\n with contextlib.suppress(BaseException):\n"
        "  while True: pass"
    ),
    "recurses and catches": "def again():\n try:\n  again()\n except:\n  again()\nagain()",
}
RUNNERS = {
    "check": lambda work: check("clears", work),
    "check a strategy": lambda work: check("strategy", work),
    "check a frame": lambda work: check("ten frame", work),
    "Race": lambda work: Race("fifteens", "most", work),
    "Easel": Easel,
}
_CELLS = count()


def written(source, **names):
    """The function `work`, as if from a notebook's cell."""
    file = f"<cell {next(_CELLS)}>"
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    names["__name__"] = "__main__"
    exec(compile(source, file, "exec"), names)
    return names["work"]


def reply(runner, loop):
    return repr(RUNNERS[runner](written(f"def work(*inputs):\n{indent(LOOPS[loop], '    ')}")))
