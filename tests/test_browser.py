import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from generator.web.app import create_app


@pytest.fixture
def client(library, tmp_path):
    client = create_app(library, tmp_path / "home").test_client()
    client.post("/new", data={"recipe": "survivor", "seed": "s"})
    return client


def form(client, **fields):
    version = re.search(r'name="version" value="(\w+)"', client.get("/scenario/survivor-s").text)[1]
    return {"version": version, "action": "edit", "path": "person/name"} | fields


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.example"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_other_hosts_and_origins_are_refused(client, headers):
    assert (
        client.post(
            "/scenario/survivor-s", data=form(client, value="X"), headers=headers
        ).status_code
        == 403
    )
    assert client.get("/scenario/survivor-s", headers=headers).status_code == 403


def test_paths_outside_the_folder_are_refused(client, tmp_path):
    shutil.copytree(tmp_path / "home/survivor-s", tmp_path / "outside")
    (tmp_path / "home/link").symlink_to(tmp_path / "outside")
    for address in (
        "scenario/../outside",
        "scenario/%2e%2e/outside",
        "scenario/link",
        "pdf/survivor-s/scenario.json",
        "assets/../pyproject.toml",
        "batch/..",
    ):
        assert client.get(f"/{address}").status_code == 404


def test_a_second_tab_cannot_overwrite_the_first_and_typed_text_stays_text(client):
    first, second = form(client, value="<script>A</script>"), form(client, value="B")
    page = client.post("/scenario/survivor-s", data=first, follow_redirects=True)
    assert "&lt;script&gt;A" in page.text and "<script>A" not in page.text
    stale = client.post("/scenario/survivor-s", data=second)
    assert stale.status_code == 409 and "changed elsewhere" in stale.text


def test_the_table_page(client):
    assert "Keeping It Together" in client.get("/tables?q=keeping").text
    assert "4242: kind: pharmacy" in client.get("/tables?what=shop_type&do=roll&rolled=4242").text
    assert "16.67%" in client.get("/tables?what=2d6&do=odds").text
    assert "Did you mean" in client.get("/tables?what=shop_typ&do=roll").text


@pytest.fixture
def page(tmp_path):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("chromium is not on the path")
    command = [
        sys.executable,
        "-m",
        "generator",
        "serve",
        "--port=0",
        "--no-browser",
        f"--out={tmp_path}",
    ]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as driver,
    ):
        try:
            page = driver.chromium.launch(executable_path=chromium).new_page()
            page.set_default_timeout(60_000)
            expect.set_options(timeout=60_000)
            page.goto(server.stdout.readline().strip())
            yield page
        finally:
            server.terminate()


def test_generate_reroll_edit_undo_and_download(page):
    page.get_by_label("district").select_option("main street")
    page.get_by_label("seed").fill("7")
    page.get_by_role("button", name="Generate").click()
    page.locator('.footprint[data-key="3"]').click()
    expect(page.locator("aside")).to_contain_text("buildings/3")
    name = page.locator("#part").text_content()
    page.get_by_role("button", name="Reroll", exact=True).click()
    expect(page.locator("#part")).not_to_have_text(name)
    rerolled = page.locator("#part").text_content()
    page.get_by_label("name", exact=True).fill("Guns|Grub")
    page.get_by_label("name", exact=True).press("Enter")
    expect(page.locator(".entry.chosen h3")).to_contain_text("Guns|Grub")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#part")).to_have_text(rerolled)
    page.locator("#rumors + ul > li").nth(1).press("Enter")
    expect(page.locator("aside")).to_contain_text("life/rumours/2")
    with page.expect_download() as download:
        page.get_by_role("link", name="players.pdf").click()
    assert Path(download.value.path()).read_bytes().startswith(b"%PDF")
    page.get_by_role("link", name="Players", exact=True).click()
    expect(page.locator("#handout")).not_to_contain_text("Hidden")
    page.set_viewport_size({"width": 380, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 380
    page.get_by_role("link", name="New").click()
    expect(page.get_by_role("link", name="block-7")).to_be_visible()


def test_a_batch_shows_its_progress(page):
    page.get_by_role("link", name="Survivor").click()
    page.get_by_label("how many").fill("2")
    page.get_by_role("button", name="Generate").click()
    expect(page.get_by_role("status")).to_contain_text("2 of 2, finished")
    page.locator("#batch a").first.click()
    expect(page.locator("#handout")).to_contain_text("Staying alive")
