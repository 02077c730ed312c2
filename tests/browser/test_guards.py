"""What the server refuses, and what it makes of requests that no page of its own would send."""

import re
import shutil
import time
from contextlib import closing

import pytest

from generator import Library
from generator.web.app import create_app
from generator.web.jobs import Job, Jobs, Worker

JSON = {"Accept": "application/json"}


@pytest.fixture(scope="module")
def folder(library, tmp_path_factory):
    folder = tmp_path_factory.mktemp("guarded") / "home" / "s"
    library.new("survivor", seed="s", out=folder, formats=["md"])
    return folder


@pytest.fixture(scope="module")
def client(library, folder):
    app = create_app(library, folder.parent)
    yield app.test_client()
    app.extensions["desk"].jobs.close()


@pytest.fixture
def form(library, folder):
    edit = {"action": "edit", "path": "person/name", "value": "X"}
    return lambda **fields: edit | {"version": library.open(folder).version} | fields


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.example"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_other_hosts_and_origins_are_refused(client, form, headers):
    for address in ("/scenario/s", "/new", "/print/s", "/own/save", "/jobs/1/stop"):
        assert client.post(address, data=form(), headers=headers).status_code == 403
    for address in ("/scenario/s", "/picture/s", "/jobs", "/own"):
        assert client.get(address, headers=headers).status_code == 403


def test_paths_outside_the_folder_are_refused(client, folder):
    outside = shutil.copytree(folder, folder.parent.parent / "outside")
    assets = re.search(r"assets/\w+", client.get("/").text)[0]
    assert client.get(f"/{assets}/base.css").status_code == 200
    (folder.parent / "link").symlink_to(outside)
    for address in (
        "scenario/../outside",
        "scenario/%2e%2e/outside",
        "scenario/link",
        "picture/link",
        f"{assets}/../pyproject.toml",
        "batch/..",
        "jobs/../download",
    ):
        assert client.get(f"/{address}").status_code == 404
    assert (
        client.post("/new", data={"recipe": "journey", "option-town": "../outside"}).status_code
        == 404
    )
    for address, asked in (("print", {"what": "gm"}), ("export", {"to": "uvtt"})):
        assert client.post(f"/{address}/s", data=asked | {"in": "../../outside"}).status_code == 400
    assert "work-link" not in client.get("/").text


def test_typed_text_stays_text_and_the_markdown_keeps_up(client, form, folder):
    assert client.post("/scenario/s", data=form(value='<script>"A"</script>')).status_code == 200
    for address in ("/scenario/s?part=person", "/", "/picture/s"):
        shown = client.get(address).text.lower()
        assert "&lt;script&gt;" in shown and "<script>" not in shown
    assert r"\<script\>" in (folder / "gm.md").read_text("utf-8")


def test_a_change_that_is_sent_twice_is_made_once(client, form, library, folder):
    reroll = form(action="reroll")
    first = client.post("/scenario/s", data=reroll, headers=JSON)
    version = library.open(folder).version
    again = client.post("/scenario/s", data=reroll, headers=JSON)
    assert (again.status_code, again.json["news"]) == (200, first.json["news"])
    assert library.open(folder).version == version != reroll["version"]


def test_a_damaged_scenario_is_listed_and_can_be_taken_back(client, form, library, folder):
    copy = shutil.copytree(folder, folder.with_name("damaged"))
    library.open(copy).note("", "A note.")
    (copy / "scenario.json").write_text("{")
    assert "Damaged" in client.get("/").text
    assert "Go back to how it was" in client.get("/scenario/damaged").text
    undo = {"action": "undo", "version": library.open(copy).version}
    assert client.post("/scenario/damaged", data=undo).status_code == 200
    assert client.get("/scenario/damaged").status_code == 200


def test_a_folder_of_format_1_is_shown_and_not_touched(client, folder, request):
    fixtures = request.config.rootpath / "tests/fixtures/format-1"
    shutil.unpack_archive(fixtures / "hoard.zip", old := folder.with_name("old"))
    before = {path: path.read_bytes() for path in old.rglob("*") if path.is_file()}
    assert 'value="reroll"' in client.get("/scenario/old?part=threat").text
    assert "work-old" in client.get("/").text
    assert before == {path: path.read_bytes() for path in old.rglob("*") if path.is_file()}


def test_a_table_is_saved_though_its_pack_was_given_at_the_start(write, tmp_path):
    own = write("hats: {rows: [cap, hood]}", "my_tables/hats.yml").parent
    app = create_app(Library([own]), tmp_path)
    with closing(app.extensions["desk"].jobs):
        assert "Hats" in app.test_client().get("/own").text
        answer = app.test_client().post("/own/save", data={"text": "d4 Smells\n1-2 Tar\n3-4 Brine"})
    assert answer.status_code == 200 and "Smells" in answer.json["html"]


def test_a_worker_that_died_while_idle_gives_up_its_place():
    with closing(Jobs()) as jobs:
        jobs._idle = Worker(())
        jobs._idle.end()
        job = jobs.start(Job("Odds", "odds", {"what": "1d2", "packs": []}, object()))
        while job.state == "running":
            time.sleep(0.01)
        assert job.state == "done" and jobs._idle.process.poll() is None
