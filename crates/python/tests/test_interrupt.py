"""Long work leaves the interpreter free, and answers Ctrl-C."""

import subprocess
import sys
from pathlib import Path

import pytest

# No call ends soon by itself, and the signal comes from a thread that needs the interpreter's lock.
SCRIPT = """
import signal, threading, warnings
import numpy as np
from mazewright import *

warnings.simplefilter("ignore")
signal.signal(signal.SIGINT, signal.default_int_handler)
maze = generate(size=500, seed=1)
try:
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    {call}
except KeyboardInterrupt:
    print(generate(size=3, seed=1).solve().status)
"""


@pytest.mark.parametrize(
    "call",
    [
        "generate(size=(200_000, 2), generator='aldous-broder', seed=1)",
        "maze.solve('random-mouse', max_steps=10**15, start=(0, 0), goal=(499, 499))",
        "maze.routes(np.zeros((2_000_000, 2), int), (499, 499), paths=False)",
        "save_batch('mazes.jsonl', 10**10, size=10, seed=1)",
        "book('book.pdf', count=500, size=60, seed=1)",
    ],
)
def test_ctrl_c_ends_the_call_and_the_program_goes_on(call):
    words = [sys.executable, "-c", SCRIPT.format(call=call)]
    ended = subprocess.run(words, capture_output=True, text=True, timeout=300)
    assert (ended.returncode, ended.stdout, ended.stderr) == (0, "solved\n", "")
    assert not [file for file in Path().iterdir() if not file.name.startswith(".")]
