"""What a user's template can see, and what it is told when it fails."""

from pathlib import Path

import pytest


@pytest.fixture
def fill(write, run):
    def fill(template, sheet="gm", code=0):
        handout = {"gm": "plain.md.j2", sheet: "page.md.j2"}
        write(f"page: {{handout: {handout}, fields: {{a: 1}}}}", "p/p.yaml")
        write("Words", "p/templates/plain.md.j2")
        write(template, "p/templates/page.md.j2")
        return run("new", "page", "--pack", "p", "--format", "md", "--out", "s", code=code)

    return fill


def test_a_filter_sees_only_a_nodes_fields(fill):
    loop = "for name in ['a', 'type', 'items'] if [root] | selectattr(name) | list"
    fill("Has {% " + loop + " %}{{ name }}.{% endfor %}")
    assert Path("s/gm.md").read_text("utf-8").endswith("Has a.\n")


@pytest.mark.parametrize("sheet", ["players", "props"])
def test_only_the_players_template_is_said_to_see_only_public_fields(fill, sheet):
    said = fill("{{ root['b'] }}", sheet, code=1).stderr
    assert ("only public fields" in said) == (sheet == "players")
