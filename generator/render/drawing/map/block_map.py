"""The map of a block. It shows what the node holds, so the players' copy has no secrets."""

import re
from dataclasses import dataclass
from html import escape

from shapely import Polygon

from generator.language.stream import Stream
from generator.language.values import as_list
from generator.render.drawing import geometry as g
from generator.render.drawing import lettering, marks, props
from generator.render.drawing.canvas import NONE, RED, WHITE, Canvas
from generator.render.drawing.geometry import XY, Shape
from generator.render.drawing.lettering import ITALIC, SCRIPT
from generator.render.drawing.map import damage, legend, yards
from generator.render.drawing.map.cordon import shut_in
from generator.render.drawing.map.forms import form_of
from generator.render.drawing.map.ground import Ground
from generator.render.drawing.map.roofs import Form, fence
from generator.render.drawing.map.streets import SIDEWALK, Streets
from generator.scenario.tree import Node

_WIDTH = 540
_SHADOW_A_STOREY = 3.4
_BOOKLET_BOOST = 1.45


@dataclass
class _Site:
    building: Node
    lot: Ground
    form: Form

    @property
    def condition(self) -> str:
        return str(self.building["condition"])

    @property
    def storeys(self) -> int:
        return 0 if self.condition == "rubble" else int(self.building["storeys"])

    @property
    def key_at(self) -> XY:
        return self.lot.at(*(self.form.centre or (0, (self.form.front + self.form.back) / 2)))


def block_map(block: Node, reduced: bool = False) -> Canvas:
    """A map that will be printed `reduced`, in a booklet, has larger lettering."""
    plan = block["plan"]
    scale = _WIDTH / plan["size"][0]
    width, height = _WIDTH, round(plan["size"][1] * scale)
    boost = _BOOKLET_BOOST if reduced else 1
    key = legend.block_legend(
        width / boost, scale / boost, secrets=any("status" in b for b in block["buildings"])
    )
    canvas = Canvas(width, round(height + key.height * boost))

    def luck(name: object) -> Stream:
        return Stream(f"{plan['texture']} {name}")

    frame = Canvas(width, height)
    sites, cleared = [], []
    for building in block["buildings"]:
        lot = Ground(frame, building["lot"], luck(building["key"]), scale)
        if "use" in building:
            cleared.append((building, lot))
        else:
            sites.append(_Site(building, lot, form_of(lot, building["kind"], building["trade"])))
    streets = Streets(frame, plan, block["style"], luck("streets"))
    streets.pave()
    for place, spare in enumerate(plan["spare"]):
        yards.spare_lot(Ground(frame, spare, luck(f"spare {place}"), scale), spare["use"])
    for building, lot in cleared:
        yards.spare_lot(lot, building["use"])
    _paint_sites(frame, sites)
    life = block.get("life")
    for fixture in life["fixtures"] if isinstance(life, Node) else ():
        _fixture(next(site for site in sites if site.building is fixture["near"]), fixture, boost)
    names = streets.name(block["streets"], boost)
    if isinstance(cordon := block.get("cordon"), Node):
        shut_in(streets, cordon, luck("cordon"), boost)
    streets.litter()
    # Secrets go on last, so that all else lies alike on the players' copy.
    for site in sites:
        _lookout(site, streets, names)
        _mob(site, names)
    for site in sites:
        _key(site, boost)
    for building, lot in cleared:
        with frame.group(_identity(building)):
            marks.badge(frame, str(building["key"]), lot.area.centroid.coords[0], scale=boost)
    with canvas.clipped(frame.page, "frame"):
        canvas.paste(frame)
    canvas.shape(g.inset(frame.page, 0.6), NONE, 1.2)
    with canvas.group(f'transform="translate(0 {height}) scale({boost})"'):
        canvas.paste(key)
    return canvas


def _paint_sites(canvas: Canvas, sites: list[_Site]) -> None:
    canvas.taken += [site.form.outline for site in sites]
    for site in sites:
        _yard(site)
    shadows = {id(site): _shadow(site.form.outline, site.storeys) for site in sites}
    canvas.hatch(
        g.union(shadows.values()).difference(g.union(s.form.outline for s in sites)), -45, 1.75
    )
    open_ground, canvas.taken = canvas.taken, []
    signs = []
    for site in sorted(sites, key=lambda site: site.storeys):
        outline = site.form.outline
        canvas.taken.append(
            g.rectangle(
                site.key_at, min(38, site.lot.area.bounds[2] - site.lot.area.bounds[0] - 2), 18
            )
        )
        signs.append(_sign(site))
        with canvas.group(_identity(site.building)):
            canvas.shape(outline, WHITE, 0)
        if site.condition not in damage.ROOFLESS:
            site.form.roof()
            taller = [
                _shadow(o.form.outline, o.storeys - site.storeys)
                for o in sites
                if o.storeys > site.storeys
            ]
            canvas.hatch(g.union(taller).intersection(outline), -45, 1.75)
            damage.walls(canvas, outline, site.condition)
        damage.ruin(canvas, site.lot.luck, outline, site.condition)
    for word, at, size, angle in filter(None, signs):
        canvas.text(word, at, size, SCRIPT, angle=angle, backing=0.8)
    canvas.taken += open_ground
    for site in sites:
        lot, form = site.lot, site.form
        for depth, inward in ((form.front, 90), (form.back, -90)):
            damage.door(canvas, lot.at(form.door, depth), lot.angle + inward, site.condition)
        reach = 16 if "barricade" in site.condition else 4
        canvas.taken.append(lot.box(-11, form.front - reach, 11, form.front))


def _identity(building: Node) -> str:
    """What lets the browser tell which building was clicked."""
    key, path = int(building["key"]), escape(building.path)
    return f'class="footprint" data-key="{key}" data-path="{path}"'


def _shadow(outline: Shape, storeys: int) -> Shape:
    """Shadows lengthen more slowly past a few storeys, or a tower would darken half the map."""
    length = _SHADOW_A_STOREY * min(storeys, 4 + (storeys - 4) * 0.6)
    return g.swept(outline.simplify(0.5), length, length * 0.85)


def _yard(site: _Site) -> None:
    lot, form = site.lot, site.form
    lot.canvas.taken.append(lot.box(-11, form.back, 11, form.back + 13))
    if form.yard:
        form.yard()
    area = lot.area.difference(form.outline.buffer(2))
    if site.building["kind"] in ("house", "church", "school", "government office", "hospital"):
        fence(lot, form.front)
        yards.garden(lot, area)
    else:
        yards.back_lot(lot, area.difference(lot.box(-lot.half, 0, lot.half, form.front)))


def _sign(site: _Site) -> tuple[str, XY, float, int] | None:
    """The first telling word of a business's name, painted on its roof if there is room."""
    lot, form = site.lot, site.form
    words = re.findall(r"[^\s&]+", re.sub(r"^The ", "", site.building["name"]))
    if not (form.sign and words) or site.condition in (*damage.ROOFLESS, "shambles"):
        return None
    size = lettering.fitted(
        words[0], 14, min(lot.width - 13, 46 if form.front > 30 else 99), SCRIPT
    )
    at, angle = lot.at(*form.sign), -90 * bool(lot.angle % 180)
    if size < 8 or not lot.canvas.claim(
        lot.canvas.room_for(words[0], at, size, SCRIPT, angle=angle)
    ):
        return None
    return words[0], at, size, angle


def _key(site: _Site, boost: float) -> None:
    canvas, building = site.lot.canvas, site.building
    statuses = as_list(building.get("marks", []))
    signs = "".join(marks.STATUS_MARKS[str(status)] for status in statuses)
    left, _, right, _ = site.lot.area.bounds
    cramped = marks.badge_width(signs) * boost > right - left - 2
    marks.badge(canvas, str(building["key"]), site.key_at, signs, upright=cramped, scale=boost)
    if building["kind"] == "skyscraper" and site.storeys and not cramped:
        text = f"{site.storeys} storeys"
        size = lettering.fitted(text, 7.5 * boost, right - left - 6, ITALIC)
        canvas.text(text, g.polar(site.key_at, 15.5 * boost, 90), size, ITALIC, backing=1)


def _lookout(site: _Site, streets: Streets, names: Shape) -> None:
    guards = site.building.get("guards")
    if not (isinstance(guards, Node) and guards["lookout"]):
        return
    lot, canvas = site.lot, site.lot.canvas
    side = lot.luck.choice([-1, 1])
    corner = g.nearest(site.form.outline, lot.at(side * lot.half, 0))
    post = g.nearest(g.inset(site.form.outline, 4), corner)
    facing = lot.angle - 90 + side * 40
    fan = Polygon([post, *(g.polar(post, 105, facing + turn) for turn in range(-32, 33, 8))])
    view = fan.intersection(canvas.page).difference(streets.block.difference(lot.area))
    view = g.union(part for part in g.pieces(view) if part.distance(g.disc(post, 1)) < 1)
    canvas.dots(g.scattered(lot.luck, view.difference(names), 3.2, 0), 0.85, RED)
    canvas.lines([view.boundary.difference(names)], 0.7, RED, "3 2")
    marks.mark(canvas, "◉", post, 1.15, backed=True)


def _mob(site: _Site, names: Shape) -> None:
    mob, lot = site.building.get("mob"), site.lot
    if not isinstance(mob, Node):
        return
    spread = min(14 + mob["size"] / 4, 44)
    crowd = g.rounded(-spread, -SIDEWALK - 17, spread, -3, 11)
    ground = lot.put(crowd).difference(names)
    people = lot.luck.shuffled(g.scattered(lot.luck, ground, 5, 0.3))[: mob["size"]]
    lot.canvas.dots(people, 4.4, WHITE)
    lot.canvas.dots(people, 3, RED)


def _fixture(site: _Site, fixture: Node, boost: float) -> None:
    """In the street before its building, at the nearest spot that is free."""
    lot, canvas, shape = site.lot, site.lot.canvas, fixture["shape"]
    half = props.VEHICLE_LENGTHS.get(shape, 14) * lot.zoom / 2
    spots = [(x * way, y) for x in range(0, 260, 6) for way in (1, -1) for y in (-21, -38)]
    spots.sort(key=lambda spot: abs(spot[0]) - 3 * spot[1])
    rooms = [(x, y, lot.box(x - half, y - 8, x + half + 20 * boost, y + 8)) for x, y in spots]
    x, y, room = next(
        (r for r in rooms if canvas.page.contains(r[2]) and canvas.is_free(r[2])), rooms[0]
    )
    canvas.taken.append(room)
    if shape in props.VEHICLE_LENGTHS:
        props.vehicle(canvas, shape, lot.at(x, y), lot.angle + lot.luck.uniform(-5, 5), lot.zoom)
    else:
        props.SMALL_THINGS.get(shape, props.SMALL_THINGS["box"])(canvas, lot.luck, lot.at(x, y))
    if "letter" in fixture:
        marks.diamond(canvas, str(fixture["letter"]), lot.at(x + half + 10 * boost, y), 7.5 * boost)
