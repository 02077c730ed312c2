"""Exporting, checked by the rules of the tools that the files are for."""

import csv
import json
import re
from fractions import Fraction
from pathlib import Path

import pytest
from other_tools import foundry_odds, foundry_table, mixed, obsidian_odds, obsidian_table
from reading import pdf_pages, pdf_text

from generator import Library

DICE = [
    "d00",
    "d%",
    "d66",
    "2d66",
    "1d6&d00",
    "1d4&1d6",
    "1d2&1d12",
    "1d6/2",
    "(1d6-3)/2",
    "2d6r1",
    "1d6r<3",
    "2d4ro<3",
    "3d6cs>=5",
    "3d4kh2",
    "3d4dl",
    "3d4r1k2",
    "3d4kh2cs>2",
    "2dF",
    "1d8-4",
    "2x(1d4+1)",
    "5-(1d4-1)",
]


@pytest.fixture
def export(run, write):
    """The files that a table of a small pack gives, and the notes."""

    def export(pack, name, format):
        result = run("export", name, "--pack", write(pack), "--to", format, "--out", format)
        return {p.name: p.read_text("utf-8-sig") for p in Path(format).iterdir()}, result.stderr

    return export


@pytest.fixture
def odds_everywhere(export):
    """A table's odds here, in Foundry from its own file alone, and in Obsidian."""

    def odds(pack, name="t"):
        files, vault = export(pack, name, "foundry")[0], export(pack, name, "obsidian")[0]
        ours = mixed((str(value), p) for value, p in Library(["mine.yaml"]).odds(name))
        roller = re.search(r"`dice: (.*?)`", vault[f"{name}.md"])[1]
        return ours, foundry_odds(files[f"{name}.json"]), obsidian_odds(vault, roller)

    return odds


@pytest.mark.parametrize("dice", DICE)
def test_dice_keep_their_odds_as_a_tables_die_and_in_a_row(odds_everywhere, library, dice):
    first, second, third = sorted(total for total, _ in library.odds(dice))[:3]
    rows = f"    {first}: x${{{dice}}}\n    {second}: b\n    {third}+: c"
    ours, foundry, obsidian = odds_everywhere(f"t:\n  roll: {dice}\n  rows:\n{rows}")
    assert ours == foundry == obsidian


def test_a_die_that_goes_below_0_is_raised_to_it(export):
    files, notes = export("t:\n  roll: 1d2-3\n  rows: {-2: a, -1: b}", "t", "obsidian")
    assert re.findall(r"(?m)^\| *(\d+) *\|", files["t.md"]) == ["0", "1"]
    assert "2 is added to its die and its ranges, so that none is below 0" in notes


def test_exploding_dice(export):
    pack = "t:\n  roll: 1d2!\n  rows:\n    1: ${1d4!} rats\n    2+: none"
    foundry = foundry_odds(export(pack, "t", "foundry")[0]["t.json"])
    assert foundry == obsidian_odds(export(pack, "t", "obsidian")[0], "[[t^t]]")
    assert foundry["9 rats"] == Fraction(1, 2 * 4**3)


def test_links_keep_their_odds(odds_everywhere):
    ours, foundry, obsidian = odds_everywhere(
        """
        night_café:
          roll: 2d4
          rows:
            2-3: ${зверь}
            4-7: ${1d2} ${зверь} and ${con}
            8: {rows: [dust, "${con}"]}
        зверь:
          rows: [rat, {text: "${con} bat", weight: 3}]
        con:
          roll: 1d3-3
          rows: {-2: old, -1-0: wet}
        """,
        "night_café",
    )
    assert ours == foundry == obsidian


def test_words_stay_words(odds_everywhere):
    texts = ["`dice: 1d6`", "[[1d6]] @UUID[x]{y}", "<b>a</b> &amp; | *c* \\", "[${1d1}]{x}"]
    ours, foundry, obsidian = odds_everywhere(f"t:\n  rows: {json.dumps(texts)}")
    assert ours == foundry == obsidian


def test_what_foundry_cannot_hold_in_one_file_is_said(export):
    many = json.dumps([f"name {n}" for n in range(80)])
    pack = f"t:\n  rows: ['${{u}} and ${{u}}', '${{t}}!']\nu:\n  rows: {many}"
    files, notes = export(pack, "t", "foundry")
    assert set(foundry_odds(files["t.json"])) == {"roll on U and roll on U", "roll on T!"}
    assert "t: rows that roll on t, u say so in words" in notes and "u.json" in files


def test_a_deck_is_drawn_without_replacement(export):
    files, _ = export("t:\n  deck: true\n  rows: [a, b]", "t", "foundry")
    assert foundry_table(files["t.json"])["replacement"] is False


def test_every_built_in_table_gives_legal_files(run, library):
    tables = [found["id"] for found in library.definitions() if found["kind"] == "table"]
    for format in ("foundry", "obsidian"):
        run("export", *tables, "--to", format, "--out", format)
    assert len([foundry_table(p.read_bytes()) for p in Path("foundry").iterdir()]) >= len(tables)
    vault = {path.name: path.read_text("utf-8") for path in Path("obsidian").iterdir()}
    links = {link for note in vault.values() for link in re.findall(r"`dice: (\[.*?)`", note)}
    assert len(links) == len(vault)
    for link in links:
        _, rows = obsidian_table(vault, link)
        assert all(re.fullmatch(r"\d+(-\d+)?", key) and result for key, result in rows)


@pytest.mark.parametrize("format", ["csv", "foundry", "markdown"])
def test_a_name_that_windows_reserves(export, format):
    files, _ = export("con:\n  rows: ['${aux}']\naux:\n  rows: [a]", "con", format)
    assert {Path(name).stem for name in files} == {"con_", "aux_"}


def test_a_spreadsheet_is_given_nothing_to_turn_into_a_date_or_a_formula(export):
    risky = ["=SUM(1)", "+1", "1-2", "3/4", "1-2-3", "Mar 3", "2 May", "1:30", "007", "1e5"]
    safe = ["12", "1-2 rats", "March hare"]
    rows = "".join(f"    {n * 2 + 1}-{n * 2 + 2}: '{t}'\n" for n, t in enumerate(risky + safe))
    files, _ = export(f"t:\n  roll: 1d26\n  rows:\n{rows}", "t", "csv")
    _, *lines = csv.reader(files["t.csv"].splitlines())
    assert [text for _, text in lines] == [f"'{text}" for text in risky] + safe
    assert lines[0][0] == "1–2"


def test_printing(run, write):
    write("t:\n  roll: d66\n  rows:\n    11-36: ${1d4} ${u}\n    41-66: b\nu:\n  rows: [<rat>]")
    assert "Note:" in run("export", "t", "--pack", "mine.yaml", "--to", "pdf", "--out", "x").stderr
    text = pdf_text(pdf_pages("x/tables.pdf")[0])
    assert "1d4 roll on U" in text and "<rat>" in text


def test_a_recipe_is_refused(run):
    assert "recipe" in run("export", "block", "--to", "csv", "--out", "y", code=1).stderr


@pytest.mark.parametrize("format", ["csv", "foundry", "markdown"])
@pytest.mark.parametrize("die", ["2d6", "d66", "1d6&d00", "3d4kh2", "1d8-4", "1d20/2", "1d066"])
def test_export_then_import_keeps_the_odds(run, export, library, die, format):
    texts = ["=a | é", "1-2", "'*b*' <i> &amp;", '"c"; d, #e', "[f] `g` \\ _h_"]
    *keys, last = [total for total, _ in library.odds(die)][:5]
    rows = zip([*keys, f"{last}+"], texts, strict=True)
    pack = f"t:\n  roll: {die}\n  rows:\n" + "".join(f"    {k}: {json.dumps(t)}\n" for k, t in rows)
    [name] = export(pack, "t", format)[0]
    run("import", Path(format, name), "--out", "again")
    assert dict(Library(["again"]).odds("t")) == dict(Library(["mine.yaml"]).odds("t"))
