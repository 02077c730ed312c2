"""Laying out a town. All is in whole feet, and a run of points has x and y by turns."""

from collections import defaultdict
from math import ceil, dist, sqrt

import shapely
from shapely import Point, Polygon

from generator.errors import RuinwrightError
from generator.language.stream import Stream
from generator.scenario.data import Data
from generator.scenario.tree import Json
from generator.site.town.blocks import Block, cemetery_among, country_round, find_blocks, grounds_of
from generator.site.town.grids import lay_streets
from generator.site.town.network import Network, connect
from generator.site.town.plane import HEIGHT, WIDTH, XY, Shape, parts, points_of, polar, saved
from generator.site.town.routes import RUBBLE_REACH, find_routes
from generator.site.town.stops import Site, blast_at, choose_sites, district_at, find_sites
from generator.site.town.terrain import CRATER_RADIUS, HILL_RADIUS, Terrain, lay_terrain

_FEWEST, _MOST = 2, 30
_SPARE_ROADS = 16
_WINDS = ("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest")
# Half the width of the plume, at each distance downwind.
_PLUME = {0: 450, 1000: 640, 2000: 860, 3000: 1000, 3600: 980, 4100: 820, 4450: 540, 4640: 190}
_BURNT_REACH, _BLAST_PLAY = 2300, 170
_DISTRICT_FIELDS = ("lies", "share", "reach", "built", "stamp")


def lay_out_town(blocks: int, districts: Data, texture: int) -> Data:
    """A town with so many keyed blocks. Their numbers and their streets' count from 1."""
    _check(blocks, districts)
    luck = Stream(f"town {texture}")
    terrain = lay_terrain(luck)
    quarters, streets = lay_streets(luck, terrain)
    every = find_blocks(terrain, quarters, streets)
    graves = cemetery_among(luck, terrain, every)
    built = [block for block in every if block not in graves]
    network = connect(luck, terrain, streets, built)
    sites = find_sites(terrain, network, built)
    chosen = choose_sites(luck, blocks, districts.json, terrain, sites)
    stops = _in_reading_order(chosen[:blocks])
    bordering = dict.fromkeys(street for stop in stops for street in stop.sides.values())
    named = {street: number for number, street in enumerate(bordering, 1)}
    keyed = {stop.block for stop in stops}
    unkeyed = [block for block in built if block not in keyed]
    return Data.of(
        {
            "size": [WIDTH, HEIGHT],
            "texture": texture,
            "stops": [_stop(n, s, named, terrain, districts.json) for n, s in enumerate(stops, 1)],
            "streets": len(named),
            "routes": find_routes(network, stops, named, terrain.crater),
            "plumes": [_plume(wind, terrain.crater, stops) for wind in _WINDS],
            "roads": _roads(network, named),
            "crossings": [{"kind": kind, "ends": saved(ends)} for kind, ends in network.crossings],
            "blocks": _unkeyed(luck, unkeyed, chosen, terrain.crater, districts.json),
            "cemetery": {"outline": _outline(grounds_of(graves)), "tilt": round(graves[0].tilt)},
            "country": [saved(outline) for outline in country_round(terrain, every)],
            **_landmarks(terrain),
        }
    )


def _check(blocks: int, districts: Data) -> None:
    if not (isinstance(blocks, int) and _FEWEST <= blocks <= _MOST):
        raise RuinwrightError(f"a town has from {_FEWEST} to {_MOST} keyed blocks")
    if not (isinstance(districts, Data) and isinstance(districts.json, dict) and districts.json):
        raise RuinwrightError("a town needs data that names its districts")
    for name, district in districts.json.items():
        if not (isinstance(district, dict) and district.keys() >= set(_DISTRICT_FIELDS)):
            raise RuinwrightError(f"the district {name} needs {', '.join(_DISTRICT_FIELDS)}")
        if not all(isinstance(district[n], int) and district[n] > 0 for n in ("share", "reach")):
            raise RuinwrightError(f"the share and reach of {name} must be whole numbers above 0")


def _in_reading_order(stops: list[Site]) -> list[Site]:
    downward, row = sorted(stops, key=lambda stop: stop.at[1]), ceil(sqrt(len(stops)))
    rows = [downward[first : first + row] for first in range(0, len(stops), row)]
    return [stop for each in rows for stop in sorted(each, key=lambda stop: stop.at[0])]


def _outline(shape: Shape) -> list[int]:
    return saved(points_of(parts(shape.boundary)[0])[:-1])


def _stop(
    number: int, site: Site, named: dict[int, int], terrain: Terrain, districts: Json
) -> Json:
    return {
        "number": number,
        "at": saved([site.at]),
        "district": site.district,
        "blast": blast_at(site.at, terrain.crater),
        **{side: named[street] for side, street in site.sides.items()},
        "stamp": districts[site.district]["stamp"],
        "built": districts[site.district]["built"],
        "tilt": round(site.block.tilt),
        "outline": _outline(site.block.plots[0]),
    }


def _plume(wind: str, crater: XY, stops: list[Site]) -> Json:
    downwind = 90 + 45 * _WINDS.index(wind)
    left, right = (
        [polar(polar(crater, far, downwind), half, downwind + side) for far, half in _PLUME.items()]
        for side in (-90, 90)
    )
    plume = Polygon(left + right[::-1])
    under = [n for n, stop in enumerate(stops, 1) if plume.contains(Point(stop.at))]
    return {"wind": wind, "stops": under, "outline": _outline(plume)}


def _roads(network: Network, named: dict[int, int]) -> Json:
    """The runs of each street that has an id, and then of the longest that have none."""
    stretches = defaultdict(list)
    for a, links in network.links.items():
        for b, street in links.items():
            if a < b:
                stretches[street].append((a, b))
    others = [s for s in stretches if s not in named and network.streets[s].kind == "street"]
    others.sort(key=lambda street: -sum(dist(*stretch) for stretch in stretches[street]))
    merged = {
        street: shapely.line_merge(shapely.MultiLineString(stretches[street]))
        for street in (*named, *others[: _SPARE_ROADS * 2 : 2])
    }
    return [
        {
            "kind": network.streets[street].kind,
            "runs": [saved(points_of(run.simplify(10))) for run in parts(runs)],
        }
        for street, runs in merged.items()
    ]


def _unkeyed(
    luck: Stream, blocks: list[Block], chosen: list[Site], crater: XY, districts: Json
) -> Json:
    """Each is [how it is built, what is left of it, its tilt, its outline]."""
    return [
        [
            districts[district_at(block.at, chosen, districts)]["built"],
            _fate(luck, dist(block.at, crater)),
            round(block.tilt),
            _outline(plot),
        ]
        for block in blocks
        for plot in block.plots
    ]


def _fate(luck: Stream, from_crater: float) -> str:
    felt = from_crater + luck.uniform(-_BLAST_PLAY, _BLAST_PLAY)
    if felt < RUBBLE_REACH:
        return "gone" if felt < CRATER_RADIUS else "rubble"
    if felt < _BURNT_REACH:
        return "burnt" if luck.chance(0.5) else "battered"
    return "burnt" if luck.chance(0.03) else "standing"


def _landmarks(terrain: Terrain) -> Json:
    return {
        "river": {"banks": list(map(saved, terrain.river.banks)), "dam": terrain.river.dam},
        "railway": saved(points_of(terrain.railway)),
        "sidings": list(map(saved, terrain.sidings)),
        "highway": saved(points_of(terrain.highway)),
        "crater": {"at": saved([terrain.crater]), "radius": CRATER_RADIUS},
        "hill": {"at": saved([terrain.hill]), "radius": HILL_RADIUS},
        "compass": [round(side) for side in terrain.compass.bounds],
    }
