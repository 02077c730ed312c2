"""Each stated limit works just under its edge, and is refused with its cause just past it."""

import pytest

from generator import Library, RuinwrightError


def chain(length):
    links = "".join(f"t{n}:\n  rows: ['x${{t{n + 1}}}']\n" for n in range(1, length))
    return links + f"t{length}:\n  rows: [x]"


def doubling(times, start):
    steps = "".join(f"    f{n}: ${{f{n - 1}}}${{f{n - 1}}}\n" for n in range(1, times + 1))
    return f"r:\n  fields:\n    f0: {start}\n{steps}"


def test_dice(library):
    assert library.roll("10000d1") == 10_000
    for dice in ("10001d6", "6000d6+6000d6", "(100*101)d6", "9999d2!"):
        with pytest.raises(RuinwrightError, match="10,000 dice"):
            library.roll(dice)


def test_nesting(pack):
    assert pack(chain(100)).roll("t1") == "x" * 100
    with pytest.raises(RuinwrightError, match="100 deep"):
        pack(chain(101)).roll("t1")


def test_nodes(pack):
    many = "r:\n  fields:\n    all: {{count: {}, text: 1}}"
    assert len(pack(many.format(20_000)).roll("r")["all"]) == 20_000
    with pytest.raises(RuinwrightError, match="1,000,000 nodes"):
        pack(many.format(1_000_001)).roll("r")
    with pytest.raises(RuinwrightError, match="1,000,000 nodes"):
        pack(
            "a: {fields: {x: {use: b, count: 2000}}}\nb: {fields: {y: {count: 2000, text: 1}}}"
        ).roll("a")


def test_text(pack):
    assert len(pack(doubling(20, "abcd")).roll("r")["f20"]) == 4 * 2**20
    with pytest.raises(RuinwrightError, match="10 MB"):
        pack(doubling(60, "abcd")).roll("r")


def test_file_size(tmp_path):
    path = tmp_path / "big.yaml"
    path.write_text("t: {rows: [a]}\n" + "#" * 19_900_000)
    assert Library([path]).roll("t") == "a"
    path.write_text("#" * 20_000_001)
    with pytest.raises(RuinwrightError, match="20 MB"):
        Library([path]).roll("t")


@pytest.mark.parametrize(
    ("what", "cause"),
    [
        ("9" * 5000, "at most"),
        ("1000000000*1000000000*10", "at most"),
        ("1d1!", "for ever"),
        ("1d6r<7", "never stop"),
        ("(" * 200 + "1" + ")" * 200, "100 deep"),
        ("1/0", "zero"),
        ('repeat("ab", 1000000000)', "10 MB"),
    ],
    ids=range(7),
)
def test_expressions_past_reason(library, what, cause):
    with pytest.raises(RuinwrightError, match=cause):
        library.roll(what)


@pytest.mark.parametrize("what", ["100d100", "1000d1000kh500", "person"])
def test_odds_too_costly(library, what):
    with pytest.raises(RuinwrightError, match=r"too costly|too many ways"):
        library.odds(what)


def test_deep_yaml(pack):
    with pytest.raises(RuinwrightError, match="100 deep"):
        pack("t:\n  rows: " + "[" * 50_000).roll("t")


@pytest.mark.parametrize(
    "template",
    [
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        "{% macro m() %}{{ m() }}{{ m() }}{% endmacro %}{{ m() }}",
        "{% include 'page.md.j2' %}",
        "{{ 'x' * 10**10 }}",
        "{{ 9 ** (9 ** 9) }}",
        "{% for _ in range(99999) %}{% set total = range(99999) | sum %}{% endfor %}",
        "{% for _ in range(99999) %}{% set unused = 'x' * 9000000 %}{% endfor %}",
        "{% set n = namespace(s='x') %}"
        "{% for _ in range(99) %}{% set n.s = n.s ~ n.s %}{% endfor %}",
        "{% for _ in range(99999) %}{{ 'x' * 9999 }}{% endfor %}",
    ],
)
def test_a_template_cannot_run_away(run, write, template):
    write("page:\n  handout: page.md.j2\n  fields: {a: 1}", "p/p.yaml")
    write(template, "p/templates/page.md.j2")
    refusal = run("new", "page", "--pack", "p", "--format", "md", code=1).stderr
    assert "page.md.j2" in refusal
    assert "at most" in refusal or "never ends" in refusal
