"""Those who fight, read from a pack's data, and what wounds do to them."""

from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, TypeVar

from generator.errors import RuinwrightError
from generator.language.values import as_list, describe
from generator.rules.dice import Handful, Thrower
from generator.scenario.tree import Fields, Value


@dataclass(frozen=True, slots=True)
class Edge:
    """An item, a skill or a trait. The fields are the columns of allout.gear and allout.trait."""

    name: str = ""
    kind: str = "trait"
    # None for what never runs out.
    uses: int | None = None
    helps: str = ""
    dice: int = 1
    hit: int = 5
    targets: int = 1
    # Words such as "pierces" or "radiation", which the bestiary page of the docs explains.
    effects: tuple[str, ...] = ()

    def __hash__(self) -> int:
        """Fights look up uses all the time, and the name is nearly always enough."""
        return hash(self.name)


@dataclass(frozen=True)
class Profile:
    name: str
    hp: int
    morale: bool = False
    agility: int = 0
    brawn: int = 0
    edges: tuple[Edge, ...] = ()

    @cached_property
    def distinct_edges(self) -> tuple[Edge, ...]:
        """One that repeats another is numbered, so that it has uses of its own."""
        return tuple(
            replace(edge, name=f"{edge.name} {earlier + 1}") if earlier else edge
            for place, edge in enumerate(self.edges)
            for earlier in [self.edges[:place].count(edge)]
        )

    @cached_property
    def kinds(self) -> frozenset[str]:
        return frozenset(edge.kind for edge in self.edges)

    @cached_property
    def skills(self) -> tuple[str, ...]:
        """What each of its traits helps with."""
        return tuple(edge.helps for edge in self.edges if edge.kind == "trait")

    @cached_property
    def effects(self) -> frozenset[str]:
        """Those that are always at work."""
        passive = [edge for edge in self.edges if edge.kind in ("trait", "armor", "tool")]
        return frozenset(effect for edge in passive for effect in edge.effects)


_Read = TypeVar("_Read", Edge, Profile)


def _read(kind: type[_Read], node: Value, **worked_out: Any) -> _Read:
    if not isinstance(node, Fields):
        raise RuinwrightError(f"expected a creature or its gear, but found {describe(node)}")
    given: dict[str, Any] = {
        column.name: node[column.name]
        for column in fields(kind)
        if column.name in node and column.name not in worked_out and node[column.name] is not None
    }
    if not all(type(given.get(n, 0)) is int and 0 <= given.get(n, 0) <= 100 for n in _NUMBERS):
        raise RuinwrightError(f"{', '.join(_NUMBERS)} must each be a whole number up to 100")
    return kind(**given, **worked_out)


_NUMBERS = ("hp", "uses", "dice", "hit", "targets", "agility", "brawn")


def read_edge(node: Value) -> Edge:
    effects = node.get("effects") if isinstance(node, Fields) else None
    edge = _read(Edge, node, effects=tuple(str(effects or "").split()))
    if edge.kind in ("melee", "ranged") and not edge.targets:
        raise RuinwrightError(f"the targets of {edge.name or 'a weapon'} must be 1 or more")
    return edge


def read_profile(node: Value) -> Profile:
    if not (isinstance(node, Fields) and node.get("name") and node.get("hp")):
        raise RuinwrightError("a creature needs a name and some hp")
    listed = [edge for name in ("traits", "gear") for edge in as_list(node.get(name) or [])]
    return _read(Profile, node, edges=tuple(map(read_edge, listed)))


@dataclass(slots=True, eq=False)
class Fighter:
    profile: Profile
    name: str
    is_survivor: bool
    hp: int = field(init=False)
    uses: dict[Edge, int] = field(init=False)
    points: dict[str, int] = field(init=False)
    effects: frozenset[str] = field(init=False)
    radiation: int = 0
    # Damage past zero, and the rounds that a fallen survivor has left.
    excess: int = 0
    dying: int | None = None
    dead: bool = False
    fled: bool = False
    is_afraid: bool = False
    afflictions: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        profile = self.profile
        self.hp = profile.hp
        self.uses = {edge: edge.uses for edge in profile.distinct_edges if edge.uses is not None}
        self.effects = profile.effects
        brawn = profile.brawn + ("strengthens" in self.effects)
        self.points = {"ranged": profile.agility, "melee": brawn, "any": "aims" in self.effects}

    @property
    def standing(self) -> bool:
        return self.hp > 0 and not self.fled

    def ready(self, *kinds: str) -> list[Edge]:
        if self.profile.kinds.isdisjoint(kinds):
            return []
        edges = self.profile.distinct_edges
        return [e for e in edges if e.kind in kinds and self.uses.get(e, 1) > 0]

    def spend(self, item: Edge, times: int = 1) -> None:
        payer = item
        if item in self.uses and "lends" in self.effects:
            lenders = (tool for tool in self.ready("tool") if "lends" in tool.effects)
            payer = next((tool for tool in lenders if self.uses.get(tool, times) >= times), item)
        if payer in self.uses:
            self.uses[payer] -= times

    def pool(self, doing: str, item: Edge | None = None, advantage: int = 0) -> int:
        """A die for each hit point, each skill or trait that helps, and what an item adds."""
        bonus = self.profile.skills.count(doing) + (item.dice if item else 0) + advantage
        return max(1, self.hp + bonus - self.is_afraid)

    def spend_point(self, stat: str, roll: Handful) -> bool:
        for name in (stat, "any"):
            if self.points.get(name) and roll.buy_success():
                self.points[name] -= 1
                return True
        return False

    def absorb(self, damage: int) -> int:
        """What is left of a hit after armor, which spends a use for each point it stops."""
        for armor in self.ready("armor"):
            damage -= min(damage, "soaks" in armor.effects)
            stopped = min(damage, self.uses.get(armor, 0))
            self.spend(armor, stopped)
            damage -= stopped
        return damage

    def wound(self, damage: int, throw: Thrower, *, radiation: bool = False) -> None:
        if radiation and self.effects & {"immune", "basks"}:
            self.heal(damage * ("basks" in self.effects))
            return
        if damage <= 0 or self.dead:
            return
        excess = max(0, damage - self.hp)
        self.radiation += (damage - excess) * radiation
        self.hp -= damage - excess
        if self.hp == 0 and self.is_survivor:
            self.excess += excess
            self.dying = (throw(1)[0] if self.dying is None else self.dying) - excess
        self.dead = self.hp == 0 and (self.dying or 0) <= 0

    def heal(self, points: int) -> None:
        """Excess damage is healed first, and radiation damage not at all."""
        owed = min(points, self.excess)
        self.excess -= owed
        if not self.dead:
            self.hp = max(self.hp, min(self.profile.hp - self.radiation, self.hp + points - owed))
        if self.hp > 0:
            self.dying = None
