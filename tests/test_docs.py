"""The examples in the docs are run, in the order in which they stand."""

import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"(?s)(?:<!-- file: (\S+) -->\n)?```(\w+)\n(.*?)```")


def run_examples(text, run, write):
    """Gives how many there were."""
    for file, language, code in BLOCK.findall(text):
        if file:
            write(code, file)
        elif language == "python":
            exec(code, {})
        elif language == "console":
            for command, output in re.findall(r"\$ ruinwright (.*)\n((?:[^$].*\n)*)", code):
                printed = run(*shlex.split(command)).stdout
                assert not output or printed == output
    return len(BLOCK.findall(text))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
@pytest.mark.usefixtures("blank_figures")
def test_examples_and_links(run, write, page):
    text = page.read_text("utf-8")
    run_examples(text, run, write)
    for file, anchor in re.findall(r"\]\(([\w./-]+)(?:#([\w-]+))?\)", text):
        target = page.parent / file
        assert target.exists()
        assert not anchor or f"# {anchor.replace('-', ' ')}\n" in target.read_text("utf-8").lower()


def test_the_table_of_expressions(run):
    section = (
        (ROOT / "docs/language.md").read_text("utf-8").split("| Expression |")[1].split("\n\n")[0]
    )
    examples = re.findall(r"\| `(.*?)` \| `(.*?)` \|", section)
    assert len(examples) > 15
    for expression, result in examples:
        assert run("roll", expression).stdout == result + "\n"


def test_every_table_of_the_two_games_is_listed_with_a_command_that_works(run, library):
    text = (ROOT / "docs/sources.md").read_text("utf-8")
    for command in re.findall(r"`((?:roll|show) .*?)`", text):
        assert run(*shlex.split(command)).stdout
    helpers = {
        "allout.character",
        "allout.learnable_skill",
        "atomic.firearm_again",
        "atomic.guard_type",
    }
    ids = {found["id"] for found in library.definitions() if not found["id"].startswith("ruins.")}
    assert ids - set(re.findall(r"\w+\.\w+", text)) == helpers
