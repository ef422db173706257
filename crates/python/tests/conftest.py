"""The tests run on an installed package, beside the command that MAZEWRIGHT_BIN names."""

import os
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def repository():
    return Path(__file__).parents[3]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def command():
    """Runs the command line, and returns what it printed."""

    def run(arguments):
        words = [os.environ["MAZEWRIGHT_BIN"], *arguments.split()]
        return subprocess.run(words, check=True, stdout=subprocess.PIPE).stdout

    return run
