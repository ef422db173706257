"""Every example runs, and prints what the page says that it does."""

import doctest
import re

import pytest

import mazewright

PAGES = ["README.md", "crates/python/README.md", "docs/python.md", "docs/data-sets.md"]


@pytest.mark.parametrize("page", PAGES)
def test_a_page_s_examples_run(repository, command, capsys, page):
    blocks = re.findall(r"^```(\w+)\n(.*?)^```", (repository / page).read_text("utf-8"), re.M | re.S)
    assert "python" in dict(blocks)
    names = {}
    for language, code in blocks:
        if language == "python":
            exec(compile(code, page, "exec"), names)
            printed = capsys.readouterr().out.splitlines()
            for promised in re.findall(r"^print\(.*\)  # (.*)$", code, re.M):
                assert promised in printed
        elif language == "sh" and page == "docs/data-sets.md":
            for line in code.splitlines():
                command(line.removeprefix("mazewright "))


@pytest.mark.parametrize("item", [mazewright, mazewright.generate, mazewright.read, mazewright.batch])
def test_a_docstring_s_examples_run(item):
    examples = doctest.DocTestParser().get_doctest(item.__doc__, dict(vars(mazewright)), "", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed
