"""What each fighter chooses to do. The rules leave this to the table, so it is assumed here."""

from dataclasses import dataclass, field

from generator.language.stream import Stream
from generator.rules.dice import Handful
from generator.rules.fighters import Edge, Fighter

ASSUMED = (
    "All start within a short move, fight until one side is down, and use their best weapon.",
    "Foes pick targets at random. People and animals test morale, and may run.",
    "Survivors who lose initiative attack the weakest foe that nobody has taken.",
    "Those who win it meet a foe that charges them, or on 1 hp defend or dodge if two attack.",
    "Survivors spend stat points as soon as a success would count, and serum on the dying.",
)


@dataclass(slots=True, eq=False)
class Action:
    actor: Fighter
    # One of melee, ranged, defend, dodge, heal and douse.
    kind: str
    targets: list[Fighter] = field(default_factory=list)
    item: Edge | None = None
    roll: Handful = field(default_factory=lambda: Handful([]))
    successes: int = 0

    @property
    def is_attack(self) -> bool:
        return self.kind in ("melee", "ranged")


def attack(actor: Fighter, targets: list[Fighter]) -> Action:
    """With the best weapon left, at as many of the targets as it can reach."""
    weapons = actor.ready("melee", "ranged")
    if not weapons:
        return Action(actor, "melee", targets[:1])
    weapon = weapons[0]
    if len(weapons) > 1:
        weapon = max(
            weapons, key=lambda w: (actor.pool(w.kind, w) * (7 - w.hit), w.targets, w.effects)
        )
    return Action(actor, weapon.kind, targets[: weapon.targets], weapon)


def foe_action(foe: Fighter, targets: list[Fighter], luck: Stream) -> Action:
    if "burning" in foe.afflictions and foe.profile.morale:
        return Action(foe, "douse")
    return attack(foe, luck.shuffled(targets))


def survivor_action(
    survivor: Fighter, friends: list[Fighter], foes: list[Fighter], known: list[Action]
) -> Action:
    """`known` is what has been declared so far, which is all that initiative wins."""
    if "burning" in survivor.afflictions:
        return Action(survivor, "douse")
    aimed_at = [action.targets[0] for action in known if action.targets]
    tended = [action.targets[0] for action in known if action.kind == "heal"]
    dying = [
        friend for friend in friends if friend.dying and not friend.dead and friend not in tended
    ]
    if dying and (medicine := survivor.ready("medicine")):
        return Action(survivor, "heal", dying[:1], medicine[0])
    incoming = [action for action in known if action.is_attack and survivor in action.targets]
    if survivor.hp == 1 and len(incoming) > 1 and sum(f.standing for f in friends) > 1:
        return Action(survivor, "defend" if incoming[0].kind == "melee" else "dodge")
    charging = [action.actor for action in incoming if action.kind == "melee"]
    # About two attackers are needed for every three hit points.
    order = sorted(foes, key=lambda f: (f not in charging, aimed_at.count(f) * 1.5 >= f.hp, f.hp))
    return attack(survivor, order)
