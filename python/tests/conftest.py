import os
import subprocess
from pathlib import Path

import pytest

import crossword_cubes as cubes

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def solver():
    return cubes.Solver()


@pytest.fixture(scope="session")
def program():
    """Runs one of the programs, and gives the lines that it prints."""

    def run(name, *arguments, text=""):
        path = ROOT / os.environ.get("BUILD", "build") / "bin" / name
        command = [path, "--quiet", *arguments]
        return subprocess.check_output(command, input=text, text=True).splitlines()

    return run
