import json
import re
from pathlib import Path

import jsonschema
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from reading import seeds
from ruamel.yaml import YAML

from generator import Library, RuinwrightError

ROOT = Path(__file__).parent.parent
BROKEN = "t:\n  roll: 2d6\n  rows:\n    1-4: a\n    6-9: b\n    9-13: c\n"


def test_the_built_in_packs_have_no_faults(library):
    assert library.check() == []


def test_every_built_in_definition_that_needs_nothing_can_be_rolled(library):
    for definition in library._shelf.catalog.everything():
        needs = any(param.required for param in definition.params.values())
        if not (needs or getattr(definition, "handout", None)):
            for seed in seeds(5, 200):
                library.roll(definition.id, seed=str(seed))


def test_all_of_a_tables_faults_come_in_one_run_and_loading_fails_alike(run, write):
    write(BROKEN)
    for command in (["check", "mine.yaml"], ["roll", "t", "--pack", "mine.yaml"]):
        report = run(*command, code=1).stderr
        for fault in (
            "4: 1 is unreachable",
            "5: gap at 5",
            "6: overlap at 9",
            "6: 13 is unreachable",
        ):
            assert f"mine.yaml:{fault}" in report


@pytest.mark.parametrize(
    ("yaml", "line", "words"),
    [
        ("t:\n  roll: 1d6\n  rows:\n    1-3: a\n    6-4: b", 5, "reversed"),
        ("wind:\n  rows: [a]\nt:\n  rows:\n    - ${wnd}", 5, "Did you mean wind"),
        ("t:\n  dice: 1d6\n  rows: [a]", 2, "Did you mean roll"),
        ("t:\n  roll: 1d2\n  rows:\n    1: a\n    2: b\n    2: c", 6, "duplicate key 2"),
        (
            "crate:\n  rows: ['${locker}']\nlocker:\n  rows: ['${crate}']",
            1,
            "crate -> locker -> crate",
        ),
        ("r:\n  fields:\n    a: ${b}\n    b: ${a}", 3, "cycle"),
        ("t:\n  rows:\n    - Room #3", 3, "quotes"),
        ("t:\n  rows:\n    - Sign: closed", 3, "quotes"),
        ("t:\n  rows:\n    - **bold**", 3, "quotes"),
        ("r:\n  fields: {a: rope, 50 ft}", 2, "quotes"),
        ("t:\n  columns: [a, b]\n  rows:\n    - [rope, ${1d6}]", 4, "quotes"),
        ("t: &x\n  rows: [a]\nu: *x", 1, "aliases"),
        ("t:\n  roll: 1d2\n  rows:\n    1: a\n    2:", 5, "blank"),
        ("t:\n  rows: []", 1, "no rows"),
        ("r:\n  fields:\n    a: {use: shop_type}\n    b: ${a.knd}", 4, "Did you mean kind"),
    ],
)
def test_a_fault_is_reported_with_its_line(pack, yaml, line, words):
    with pytest.raises(RuinwrightError) as refusal:
        pack(yaml).roll("1d6")
    assert any(fault.source.line == line and words in str(fault) for fault in refusal.value.faults)


def test_check_finds_a_missing_template(pack):
    (fault,) = pack("r:\n  handout: missing.md.j2\n  fields: {a: 1}").check()
    assert fault.source.line == 1 and "no template" in str(fault)


def test_a_loop_that_can_end_is_legal(pack):
    library = pack("crate:\n  rows: ['a ${locker}', dust]\nlocker:\n  rows: ['b ${crate}']")
    assert all(result.endswith("dust") for result in library.rolls("crate", 20))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_pack_reads_alike_however_it_was_saved(tmp_path, encoding):
    text = "t:\r\n  roll: 1D6\r\n\r\n  rows:\r\n    1–6: Café’s “best”\r\n"
    (tmp_path / "mine.yml").write_bytes(text.encode(encoding))
    assert Library([tmp_path / "mine.yml"]).roll("t") == "Café’s “best”"


WORDS = [
    *"t u rows roll fields columns use link when count else params".split(),
    *"1d6 1-6 ${t} ${ [] {} [a] null".split(),
    "",
]
LINES = st.tuples(st.sampled_from(["", "  ", "    ", "    - "]), *[st.sampled_from(WORDS)] * 2)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(LINES.map(lambda line: "{}{}: {}".format(*line)), max_size=7).map("\n".join)
    | st.text()
)
def test_any_file_loads_or_gives_a_clear_error(pack, text):
    try:
        pack("t:\n" + text).roll("t")
    except RuinwrightError as fault:
        assert fault.message


def test_the_schema_takes_every_built_in_file_and_refuses_a_misspelled_key():
    validator = jsonschema.Draft7Validator(json.loads((ROOT / "docs/pack.schema.json").read_text()))
    for path in ROOT.glob("tables/**/*.yaml"):
        validator.validate(YAML(typ="safe").load(path))
    assert not validator.is_valid({"t": {"rols": "1d6", "rows": ["a"]}})
    assert not validator.is_valid({"r": {"fields": {"a": {"uses": "t"}}}})


def test_a_foe_that_is_no_creature(run, write):
    write("m:\n  extends: ruins.encounter\n  rows:\n    - {text: Hi, foe: Bandit Rufian}", "p.yaml")
    told = run("check", "p.yaml", code=1).stderr
    assert told.startswith("p.yaml:4: foe cannot be") and "Did you mean Bandit Ruffian" in told


@pytest.mark.parametrize(
    ("definition", "line"),
    [
        ("extends: ruins.encounter\n  rows:\n  - {text: Hi, foe: '${1d4}', weight: 9999}", 4),
        ("extends: ruins.encounter\n  rows:\n  - {text: null, weight: 9999}", 4),
        ("replaces: ruins.given_name\n  rows: [Al, Bo]", 3),
        ("replaces: ruins.street_name\n  rows: [A Street, B Street, C Street, D Street]", 3),
    ],
)
def test_what_a_pack_breaks_in_the_built_in_tables_is_placed_in_the_pack(
    run, write, definition, line
):
    write(f"m:\n  {definition}", "p.yaml")
    told = run("new", "block", "--seed", 1, "--pack", "p.yaml", "--format", "md", code=1).stderr
    # On a slow machine, progress is shown before it.
    assert re.match(rf"(.* rolled: .*\n)*p.yaml:{line}: ", told)


def test_a_replacement_that_lacks_a_field_is_the_one_at_fault(run, write):
    write("m:\n  replaces: ruins.given_name\n  rows: [Al, Bo]", "p.yaml")
    assert "tables/" not in run("check", "p.yaml", code=1).stderr
