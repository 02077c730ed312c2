"""Playing a campaign at random, and what must hold of it after every step."""

import random
import re

from house_rules import english, references
from reading import prose, sheets_of, squashed
from site_rules import check_building_inside, check_key

from generator.engine.changing.workbench import Workbench
from generator.engine.playing import play
from generator.scenario.excerpts import excerpt, parts_touched
from generator.scenario.tree import Node

EVENTS = ("killed", "left", "joined", "looted", "burnt", "cleared", "claimed", "helped", "crossed")
KEY = re.compile(r"\(\d+(\.\d+)?\)")
SECRET_WORDS = re.compile(
    r"(?i)\b(standing [+−-]?\d|hp|seed \d|half true)\b|[○●⚀-⚅]|\(\d+(\.\d+)?\)"
)


def blocks_of(root):
    return root.get("blocks", [root])


def buildings_of(root):
    return [b for block in blocks_of(root) for b in block["buildings"] if "situation" in b]


class Campaign:
    """It keeps its own account of the dead, the taken and the burnt, apart from the log."""

    def __init__(self, library, recipe, seed, **options):
        self.catalog, self.luck = library._shelf.catalog, random.Random(seed)
        self.scenario = library._shelf.scenario(recipe, str(seed), options)
        self.dead, self.taken, self.burnt = set(), {}, set()
        stories = (block["life"]["dispute"]["story"] for block in blocks_of(self.scenario.root))
        self.quarrels = {f"{story['title']}." for story in stories}
        self.weeks_of_change, self.won_in = 0, None

    def record_something(self):
        root, bench = self.scenario.root, Workbench(self.catalog, self.scenario)
        fitting, event = [], self.luck.choice(EVENTS)
        while event not in fitting:
            place = self.luck.choice(buildings_of(root))
            near = [place, place, place["leader"], place["people"], place["foes"]]
            near += [part["who"] for part in place["cast"]]
            near += [self.luck.choice(root["factions"])] if "factions" in root else []
            near += [self.luck.choice(blocks_of(root))["life"]["drifter"]["person"]]
            part = self.luck.choice([node for node in near if isinstance(node, Node)])
            fitting = play.events_for(bench, part.path)
            event = event if self.luck.random() < 0.9 else self.luck.choice(EVENTS)
        settings = {"count": self.luck.randint(1, 4)} if part is place["people"] else {}
        self.scenario = play.record(bench, part.path, event, settings).scenario
        self._keep_account(event, part, place, settings)

    def _keep_account(self, event, part, place, settings):
        if event == "killed" and "gender" in part:
            self.dead.add(str(part["name"]))
        elif event == "killed" and settings.get("count", 0) >= place["heads"] > 0:
            self.dead.add(str(place["leader"]["name"]))
        elif event == "killed" and settings and place.get("second"):
            self.dead.add(str(place["second"]["name"]))
        elif event in ("looted", "burnt"):
            items = [*place["loot"], *filter(None, [place["prize"]])]
            self.taken.setdefault(place.path, set()).update(str(item["name"]) for item in items)
            self.burnt |= {place.path} if event == "burnt" else set()

    def play(self, weeks, most_deeds=2):
        """The tree is checked after every step, the news weekly, and other pages every month."""
        printed = self.scenario
        for week in range(1, weeks + 1):
            for _ in range(self.luck.randint(0, most_deeds)):
                self.record_something()
                self.check_tree()
            before = self.scenario
            self.scenario = play.advance(Workbench(self.catalog, before), 7).scenario
            self.check_tree()
            self.check_news(before)
            if week % 5 == 0 or week == weeks:
                self.check_pages(printed)
                printed = self.scenario

    def check_tree(self):
        root = self.scenario.root
        for place in buildings_of(root):
            if place.path in self.burnt:
                assert place["condition"] == "burnt-out", "a burnt building stands"
                assert place["inside"]["cause"]["kind"] != "none", "its plan is not burnt"
            if place.path in self.taken:
                assert not (place["loot"] or place["prize"] or place["stall"]), "loot came back"
                assert not (place["scene"] and place["scene"]["hoard"]["loot"]), "a hoard stays"
            assert (place["people"]["number"] if place["people"] else 0) == place["heads"]
            assert not place["heads"] or place["leader"], "people with no leader"
            living = [place["leader"], *(p["who"] for p in place["cast"] if not p["gone"])]
            assert not self.dead & {str(who["name"]) for who in living if who}, "the dead act"
        for faction in root.get("factions", []):
            housed = [b for b in buildings_of(root) if b["holder"] is faction]
            assert faction["people"] == faction["abroad"] + sum(b["heads"] for b in housed)
            assert faction["abroad"] >= 0 and faction["seat"] in housed and faction["leader"]
            assert all(b["band"] == faction["name"] for b in housed)
            if len(faction["holdings"]) >= 4 and self.won_in is None:
                self.won_in = len(root.get("sessions", [])) or 1

    def check_news(self, before):
        root = self.scenario.root
        passed = root["log"][len(before.root.get("log", [])) :]
        told = [entry for entry in passed if entry.get("told")]
        self.weeks_of_change += bool(told)
        part = f"sessions/{len(root['sessions'])}"
        documents = sheets_of(excerpt(self.scenario, part)).documents
        gm, players = (prose(documents[sheet].body) for sheet in ("gm", "players"))
        for entry in told:
            assert KEY.search(entry["text"]) or entry["event"] == "fading", entry["text"]
            assert squashed(entry["text"]) in squashed(gm), f"not in the news: {entry['text']}"
        assert not [b["text"] for b in buildings_of(root) if "blocks" in root and b["text"] in gm]
        begun = [e["text"].split(": ")[-1] for e in passed if e["event"] == "quarrel_beginning"]
        assert not self.quarrels & set(begun), "a quarrel comes twice"
        self.quarrels |= set(begun)
        for text in (gm, players):
            english(text)
        assert not (secret := SECRET_WORDS.search(players)), secret[0]
        news = root["sessions"][-1]
        secrets = [rumor["fact"] for rumor in news["rumors"]]
        secrets += [hook["text"] for hooks in news["hooks"] for hook in hooks]
        secrets += [faction["creed"]["secret"] for faction in root.get("factions", [])]
        secrets += [b["situation"]["hidden"] for b in buildings_of(root)]
        assert not [secret for secret in secrets if secret and secret in players]
        assert sum(map(len, news["hooks"])) == 3

    def check_pages(self, before):
        is_town = "blocks" in self.scenario.root
        parts = [p for p in parts_touched(before, self.scenario) if p.startswith("blocks")]
        for part in parts if is_town else [""]:
            self._check_block(excerpt(self.scenario, part) if part else self.scenario, part)
        if is_town:
            text = prose(sheets_of(self.scenario).documents["gm"].body)
            english(text)
            assert not [name for name in self.dead if name in text], "the dead lead"

    def _check_block(self, block, part):
        documents = sheets_of(block).documents
        texts = {sheet: prose(document.body) for sheet, document in documents.items()}
        for sheet, text in texts.items():
            english(text)
            references(documents[sheet].body)
        remembered = _remembrances(block.root)
        for sheet in ("gm", "inside"):
            lines = [line for line in texts[sheet].splitlines() if _names_any(line, self.dead)]
            acting = [line for line in lines if not any(r in squashed(line) for r in remembered)]
            assert not acting, f"the dead act: {acting}"
        assert not _names_any(texts["players"], self.dead)
        for place in buildings_of(block.root):
            if not place["fate"]:
                continue
            check_building_inside(place)
            check_key(place, documents["inside"].body)
            hidden = place["situation"]["hidden"]
            assert not (hidden and hidden in texts["players"]), "a secret on the players' sheet"
            if "/".join(filter(None, [part, place.path])) in self.taken:
                key = documents["inside"].body.split(f"## **{place['key']}** ")[1].split("\n## ")[0]
                offered = re.findall(r"\*\*(?:Cache|Stores|Cure|Sought|Needed|Trade)\*\*", key)
                assert not offered, f"still offered: {offered}"


def _names_any(text, names):
    return any(name in text for name in names)


def _remembrances(block):
    """The only words that may name the dead: those that say what became of them."""
    said = [block["life"]["dispute"]["outcome"]]
    for place in buildings_of(block):
        if "So things stood until day" in (hidden := place["situation"]["hidden"] or ""):
            said.append(hidden)
        if fate := place["fate"]:
            said += [*fate["history"], *fate["watchers"]]
            told = place["situation"] if fate["name"] in ("bereaved", "parted", "emptied") else {}
            said += [text for text in told.values() if isinstance(text, str)]
            said += [p[name] for p in place["cast"] for name in ("says", "wants", "offers")] * bool(
                told
            )
    return [squashed(text) for text in said if text and " " in text]
