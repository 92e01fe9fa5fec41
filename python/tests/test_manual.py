"""The examples of docs/python.md print what that page says."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```\n\n```text\n(.*?)```", PAGE, re.DOTALL)


def test_each_example_has_its_output():
    assert len(EXAMPLES) == PAGE.count("```python") >= 3


@pytest.mark.parametrize(("code", "output"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_example(code, output, tmp_path):
    settings = {**os.environ, "MPLBACKEND": "agg", "PYTHONUTF8": "1"}
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=settings)
    assert printed.decode() == output
    for picture in re.findall(r'savefig\("(.*?)"', code):
        assert (tmp_path / picture).read_bytes().startswith(b"\x89PNG")
