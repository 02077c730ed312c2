"""Importing. Most cases are in fixtures/import, as a file and the pack or the error it gives."""

import datetime
import io
import json
import random
import re
import zipfile
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from generator import Library, RuinwrightError
from generator.exchange.importing import import_tables

FIXTURES = Path(__file__).parent / "fixtures"
CASE = re.compile(r"(?sm)^=== (\S+): ([^\n]*)\n(.*?)^\.\n(.*?)\n*(?=^=== |\Z)")
CASES = [
    pytest.param(name, text, expected, id=f"{path.stem}: {about}")
    for path in sorted(FIXTURES.glob("import/*.txt"))
    for name, about, text, expected in CASE.findall(path.read_text("utf-8"))
]


def outcome(name, data):
    try:
        result = import_tables([(name, data)])
    except RuinwrightError as fault:
        return f"Refused: {fault}"
    remarks = [f"Left out: {item}" for item in result.left_out]
    remarks += [f"Guessed: {guess}" for guess in result.guesses]
    return "\n".join([*(text.rstrip() for text in result.files.values()), *remarks])


@pytest.fixture
def imported(run, write):
    """A library holding what the command makes of some files."""

    def imported(files, *options):
        run("import", *(write(text, name) for name, text in files.items()), "--out", "p", *options)
        return Library(["p"])

    return imported


@pytest.mark.parametrize(("name", "text", "expected"), CASES)
def test_what_a_file_gives(name, text, expected):
    assert outcome(name, text.encode()) == expected


@pytest.mark.parametrize(("name", "text", "expected"), CASES)
def test_as_windows_saves_it(name, text, expected):
    assert outcome(name, text.replace("\n", "\r\n").encode("utf-16")) == expected


@pytest.mark.parametrize(
    ("change", "encoding"),
    [
        (str, "utf-8-sig"),
        (str, "cp1252"),
        (lambda text: text.replace("\n", "\r"), "utf-8"),
        (lambda text: text.replace(",", ";"), "utf-8"),
        (lambda text: text.replace(",", "\t"), "utf-16"),
        (lambda text: "sep=;\n" + text.replace(",", ";"), "utf-8"),
        (lambda text: re.sub(r"[^,\n]+", r'"\g<0>"', text), "utf-8"),
        (lambda text: text.replace("\n", ",,\n,\n\n"), "utf-8"),
        (lambda text: "drinks,\n" + text, "utf-8"),
        (lambda text: text.replace("-", "—").replace("d6", "D6"), "utf-8"),
        (lambda text: text.replace("é", "e\u0301").replace(" ", "\xa0"), "utf-8"),
    ],
)
def test_however_a_sheet_was_saved_it_gives_the_same_pack(change, encoding):
    clean = "d6,Drink\n1-2,Café noir\n3-6,Joe’s €5 best\n"
    pack = outcome("drinks.csv", change(clean).encode(encoding))
    assert pack == outcome("drinks.csv", clean.encode())
    assert "1-2: Café noir" in pack and "Joe’s €5 best" in pack


def test_the_summary_names_guesses_and_what_is_left_out(run, write):
    text = "## Sky\n1-3. sun\n4-6. rain\n\n## Cost\n|Level|Gold|\n|-|-|\n|1|5|\n|2|9|\n"
    result = run("import", write(text, "t.md").name, "--out", "p")
    assert re.search(r"sky +Sky +1d6 \(guessed\) +2 +t.md:2", result.stdout)
    assert 'Left out: t.md:6: the table under "Cost": its rows go by Level' in result.stderr


def test_a_pasted_d10_whose_last_face_is_0(run, values):
    paste = "Dogs\n" + "".join(f"{face % 10} dog{face}\n" for face in range(1, 11))
    run("import", "-", "--out", "p", input=paste)
    assert values("odds", "dogs", "--pack", "p")[0] == [
        {"value": f"dog{face}", "p": "1/10"} for face in range(1, 11)
    ]


def test_a_d66_numbered_by_its_two_faces(imported):
    rows = [f"{a}-{b} thing {a}{b}" for a in range(1, 7) for b in range(1, 7)]
    sheet = "Roll,Thing\n" + "\n".join(row.replace(" ", ",", 1) for row in rows)
    library = imported({"a.txt": "Junk\n" + "\n".join(rows), "b.csv": sheet})
    assert [library.look_up(table, 35) for table in ("junk", "b")] == ["thing 35"] * 2


def test_columns_rolled_apart_give_every_pairing(imported):
    text = "## Inn\nRoll for each column.\n\n|d2|Start|End|\n|-|-|-|\n|1|a|x|\n|2|b|y|"
    rolls = imported({"t.md": text}).rolls("inn", 60, seed="s")
    assert {roll["start"] + roll["end"] for roll in rolls} == {"ax", "ay", "bx", "by"}


def test_rolling_again_keeps_to_the_die_and_the_rows_that_it_names(imported):
    text = "2d4 Noises\n2 dogs\n3-6 wind\n7 Roll again with a d2+1\n8 Reroll, ignoring 7-8"
    assert dict(imported({"t.txt": text}).odds("noises")) == {
        "dogs": Fraction(1, 16) + Fraction(2, 16) / 2 + Fraction(1, 16) / 13,
        "wind": Fraction(12, 16) + Fraction(2, 16) / 2 + Fraction(1, 16) * 12 / 13,
    }


def test_links_between_files(imported):
    notes = {
        "a.txt": "Loot\n1-9 Roll on the Gems table.\n10 Roll twice",
        "b.md": "# Gems\n- `dice: [[d#^list]]`\n- `dice: [[d#^list]]`\n^list",
        "c.md": "- jet\n- jet\n^list",
        "d.md": "- opal\n- opal\n^list",
    }
    assert set(imported(notes).look_up("loot", 10, seed="s").split(" and ")) == {"opal."}


def test_a_table_without_replacement_is_a_deck(imported, write):
    results = [{"text": f"card {n}", "range": [n, n]} for n in range(1, 7)]
    table = {"name": "Cards", "formula": "1d6", "replacement": False, "results": results}
    imported({"t.json": json.dumps(table)})
    write("hand:\n  fields:\n    held: {use: cards, count: 6}", "p/hand.yaml")
    assert len(set(Library(["p"]).roll("hand", seed="s")["held"])) == 6


@pytest.mark.parametrize(
    ("origin", "texts"),
    [
        ("#[hero:#name#]twice#", ["ann ann", "bo bo"]),
        ("#[#pick#]deep#", ["Ann ann", "Bo bo"]),
        ("#outer# #twice#", ["so ann ann", "so bo bo"]),
        ("#outer.capitalize#, #hero.a#", ["So, an ann", "So, a bo"]),
        ("[line:#outer#]#line# #hero# #line#", ["so ann so", "so bo so"]),
        ("[hero:cy][hero:di]#hero# [hero:POP]#hero#", ["di cy"]),
        ("[hero:cy]#[hero:di]twice# #hero#", ["di di cy"]),
        ("[hero:cy]#[hero:di]marks# #hero# #mark#", ["di cy x"]),
        ("[hero:cy,di]#twice#", ["cy cy", "cy di", "di cy", "di di"]),
        ('[hero:"\'"]#hero.replace(x,y)#', ['"\'"']),
    ],
)
def test_tracery_saves_values(imported, origin, texts):
    grammar = {
        "start": origin,
        "name": ["ann", "bo"],
        "twice": "#hero# #hero#",
        "deep": "#deeper# #hero#",
        "deeper": "#hero.capitalize#",
        "pick": "[hero:#name#]",
        "outer": "so#pick#",
        "marks": "#hero#[mark:x]",
    }
    odds = imported({"g.json": json.dumps(grammar)}).odds("start")
    assert dict(odds) == dict.fromkeys(texts, Fraction(1, len(texts)))


@pytest.mark.parametrize(
    ("table", "rows", "defects"),
    [
        (
            "shops",
            259,
            [
                "801-80 is reversed",
                "overlap at 1902",
                "overlap at 4125",
                "gap at 4251-4350",
                "overlap at 4681-4685",
                "9101-9010 is reversed",
                "overlap at 9016-9050",
                "overlap at 9270",
                "overlap at 9976",
            ],
        ),
        ("houses", 65, ["gap at 295", "691-690 is reversed", "overlap at 695-696"]),
    ],
)
def test_broken_tables_are_reported_and_repaired(run, table, rows, defects):
    paste = (FIXTURES / f"{table}-as-printed.txt").read_text()
    report = run("import", "-", "--out", "p", input=paste, code=1).stderr
    assert [defect for defect in defects if defect not in report] == []
    assert not Path("p").exists()
    run("import", "-", "--out", "p", "--repair", input=paste)
    assert len(Library(["p"]).odds(table)) == rows
    assert "# Mended" in Path("p/pasted.yaml").read_text()
    run("import", "-", "--out", "p", "--repair", input=paste)
    assert Library(["p"]).odds(f"{table}_2") == Library(["p"]).odds(table)


def test_repair_keeps_missing_links_and_foreign_features_as_text(imported):
    library = imported({"t.ipt": "Table: Dock\n[@Raft] and [!2 Dock]"}, "--repair")
    assert library.roll("dock") == "[@Raft] and [!2 Dock]"


@pytest.mark.parametrize("name", ["con", "NUL", "com1", "lpt²"])
def test_a_name_that_windows_reserves(run, name):
    result = import_tables([(f"{name}.txt", b"1. a\n2. b")])
    assert list(result.files) == [f"{result.tables[0].name}_.yaml"]


def test_a_second_import_avoids_the_names_in_the_pack(imported):
    imported({"a.txt": "Sky\n1. sun\n2. sun"})
    library = imported({"b.txt": "Sky\n1. fog\n2. fog"})
    assert [library.roll("sky"), library.roll("sky_2")] == ["sun", "fog"]


@pytest.mark.parametrize(
    ("heavy", "light", "times"),
    [
        ("10,000", "1", 10_000),
        ("100,000", "2,500", 40),
        ("1,000,000", "1,562.5", 640),
        ("10 000", "2’500", 4),
        ("1 in 10", "1 in 10,000", 1000),
        ("1,250", "0,125", 10),
        ("1.250", "0,5", 2500),
        ("87,500%", "12,500%", 7),
    ],
)
def test_thousands_and_decimal_commas_in_weights(heavy, light, times):
    pack = outcome("t.tsv", f"Find\tWeight\nsoot\t{heavy}\ngold\t{light}\n".encode())
    soot, gold, *_ = [*map(int, re.findall(r"weight: (\d+)", pack)), 1]
    assert soot == gold * times and "gold" in pack


@pytest.mark.parametrize("file", ["sub/hats.yaml", "OLD.YAML"])
def test_an_import_avoids_the_names_in_every_file_that_is_loaded(imported, write, file):
    write("hats:\n  rows: [cap]\n", f"p/{file}")
    Path("p/._hats.yaml").write_bytes(b"\0\5\26\7\0\2\0\0Mac OS X")
    library = imported({"hats.txt": "Hats\n1. fez\n2. fez"})
    assert [library.roll("hats"), library.roll("hats_2")] == ["cap", "fez"]


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "Old" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def test_each_sheet_of_a_workbook_is_read(run, values):
    sheets = {
        "Sky": [[], [None, "d4", "Weather"], [None, "1-3", "sun"], [None, 4.0, "Roll on Sea"]],
        "Sea": [["Swell", "Chance"], ["calm", 0.75], ["rough", 0.25]],
        "Old": [["a"], ["b"]],
    }
    Path("t.xlsx").write_bytes(workbook(**sheets))
    assert "t.xlsx[Old]:1: this sheet is hidden" in run("import", "t.xlsx", "--out", "p").stderr
    assert dict(Library(["p"]).odds("sky")) == {
        "sun": Fraction(3, 4),
        "calm": Fraction(3, 16),
        "rough": Fraction(1, 16),
    }


def zipped(name, content):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "make", "words"),
    [
        ("t.txt", bytes, "t.txt: this file is empty"),
        ("t.png", lambda: b"\x89PNG\0\0", "t.png: this is not a text file"),
        ("t.pdf", lambda: b"%PDF-1.7", "this is a PDF"),
        ("t.yaml", lambda: b"sky:\n  rows:\n    - sun\n    - fog\n", "a pack already"),
        ("t.docx", lambda: zipped("word/document.xml", "<a/>"), "not an Excel workbook"),
        ("t.xlsx", lambda: workbook(A=[[1, "a"]])[:900], "t.xlsx: this workbook is damaged"),
        ("t.xlsx", lambda: zipped("xl/workbook.xml", " " * 5_000_001), "limit of 5 MB"),
        (
            "t.xlsx",
            lambda: workbook(A=[["d6", "x"], [datetime.date(2020, 1, 3), "a"], ["4-6", "b"]]),
            "t.xlsx:2: the spreadsheet has turned a range into the date 2020-01-03",
        ),
        (
            "t.xlsx",
            lambda: workbook(A=[[1, "a"], [2, "=B1"]]),
            "t.xlsx:2: =B1 is a formula with no saved value",
        ),
        ("t.txt", lambda: b"a" * 5_000_001, "limit of 5 MB"),
        ("t.txt", lambda: b"a\n" * 50_001, "limit of 50,000 lines"),
        ("t.html", lambda: b"<div>" * 10_000, "nest at most"),
        ("t.json", lambda: b"[" * 100_000, "not JSON"),
        ("t.ipt", lambda: b"Table: A\n" + b"[|" * 500 + b"]" * 500, "nest at most"),
        ("t.json", lambda: b'{"a": ["[x:1]#a##x#", "z"]}', "t.json:1: the values that this rule"),
        ("t.json", lambda: b'{"b": "x",\n"a": "#a#"}', "t.json:2: this loop can never end"),
    ],
)
def test_files_that_cannot_be_imported_say_why(run, name, make, words):
    Path(name).write_bytes(make())
    assert words in run("import", name, "--out", "p", code=1).stderr
    assert not Path("p").exists()


def damaged(text, luck):
    pieces = re.findall(r"\w+|\W", text)
    for _ in range(luck.randint(1, 4)):
        place = luck.randrange(len(pieces))
        pieces[place : place + luck.randint(0, 3)] = luck.sample(pieces, luck.randint(0, 1))
        pieces = pieces or [""]
    return "".join(pieces)


def imports_or_names_the_file(name, text):
    try:
        result = import_tables([(name, text.encode())], repair=True)
    except RuinwrightError as fault:
        return name in str(fault)
    return all(table.rows for table in result.tables)


@pytest.mark.parametrize(("name", "text", "expected"), CASES)
def test_a_damaged_file_imports_or_gives_a_clear_error(name, text, expected):
    luck = random.Random(text)
    assert all(imports_or_names_the_file(name, damaged(text, luck)) for _ in range(3))


JSON = st.recursive(
    st.none()
    | st.integers(-1, 4)
    | st.lists(st.sampled_from("#[]:,.\\ab"), max_size=8).map("".join),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(
                ["origin", "a", "results", "range", "text", "formula", "type", "weight"]
            ),
            inner,
            max_size=3,
        )
    ),
)


@settings(max_examples=150)
@given(st.sampled_from(["t.txt", "t.md", "t.csv", "t.json"]), st.text() | JSON.map(json.dumps))
def test_any_text_imports_or_gives_a_clear_error(name, text):
    assert imports_or_names_the_file(name, text)
