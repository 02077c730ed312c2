"""One fight, round by round: initiative, declarations, then everything at once."""

from collections import Counter
from collections.abc import Sequence

from generator.language.stream import Stream
from generator.rules import tactics
from generator.rules.dice import Handful, Thrower, is_faster
from generator.rules.fighters import Edge, Fighter, Profile
from generator.rules.tactics import Action

_MOST_ROUNDS = 30
# On Keeping It Together, paranoia and rage leave a foe fighting.
_FIGHTS_ON = (7, 8)
_UNARMED = Edge()


def _mustered(profiles: Sequence[Profile], *, survivors: bool) -> list[Fighter]:
    totals, seen, fighters = Counter(p.name for p in profiles), Counter[str](), []
    for profile in profiles:
        seen[profile.name] += 1
        number = f" {seen[profile.name]}" if totals[profile.name] > 1 else ""
        fighters.append(Fighter(profile, profile.name + number, survivors))
    return fighters


class Fight:
    def __init__(
        self,
        party: Sequence[Profile],
        foes: Sequence[Profile],
        luck: Stream,
        throw: Thrower | None = None,
    ) -> None:
        self.party = _mustered(party, survivors=True)
        self.foes = _mustered(foes, survivors=False)
        self.luck = luck
        self.throw = throw or (lambda count: [luck.below(6) + 1 for _ in range(count)])
        self.rounds = 0
        self.log: list[str] | None = None
        self._shaken = False
        strongest = max(self.foes, key=lambda foe: foe.hp)
        self._leader = strongest if len({foe.profile for foe in self.foes}) > 1 else None

    def say(self, line: str) -> None:
        if self.log is not None:
            self.log.append(line)

    @property
    def won(self) -> bool:
        return not self.wiped_out and not any(foe.standing for foe in self.foes)

    @property
    def wiped_out(self) -> bool:
        return not any(survivor.standing for survivor in self.party)

    def run(self) -> "Fight":
        self._fright()
        while not (self.won or self.wiped_out) and self.rounds < _MOST_ROUNDS:
            self.rounds += 1
            self.say(f"Round {self.rounds}")
            self.resolve(self.declare())
            self._morale()
        self._aftermath()
        return self

    def _fright(self) -> None:
        if any("frightens" in foe.effects for foe in self.foes):
            for survivor in self.party:
                survivor.is_afraid = not Handful(self.throw(survivor.hp)).successes
            self.say(f"Afraid: {', '.join(s.name for s in self.party if s.is_afraid) or 'nobody'}.")

    def declare(self) -> list[Action]:
        survivors = [survivor for survivor in self.party if survivor.standing]
        foes = [foe for foe in self.foes if foe.standing]
        needed = 1 + any("tactical" in foe.effects for foe in foes)
        quick = [
            s for s in survivors if Handful(self.throw(s.pool("initiative"))).successes >= needed
        ]
        self.say(f"  Initiative: {', '.join(s.name for s in quick) or 'nobody'}.")
        actions: list[Action] = []
        for fighter in [*(s for s in survivors if s not in quick), *foes, *quick]:
            actions.append(
                tactics.survivor_action(fighter, self.party, foes, actions)
                if fighter.is_survivor
                else tactics.foe_action(fighter, survivors, self.luck)
            )
        for owner in survivors:
            for turret in owner.ready("turret"):
                actions.append(Action(owner, "ranged", [self.luck.choice(foes)], turret))
        return actions

    def resolve(self, actions: list[Action]) -> None:
        """All roll before anyone is hurt, so those who fall this round still strike."""
        was_dying = [survivor for survivor in self.party if survivor.dying]
        for action in actions:
            self._roll(action)
        attacks = [action for action in actions if action.is_attack]
        self._cancel(actions, attacks)
        for action in attacks:
            self._land(action)
        for action in actions:
            if action.kind == "heal":
                self._heal(action, attacks)
            elif action.kind == "douse":
                action.actor.afflictions.discard("burning")
            if (action.item or _UNARMED).kind != "turret":
                self._linger(action.actor)
        for fighter in [f for f in (*self.party, *self.foes) if f.afflictions]:
            fighter.afflictions |= {name[4:] for name in fighter.afflictions if name[:4] == "new "}
            fighter.afflictions -= {"new burning", "new bleeding"}
        for survivor in was_dying:
            if survivor.dying and not survivor.dead:
                survivor.dying -= 1
                survivor.dead = survivor.dying <= 0
                self.say(f"  {survivor.name} {'dies' if survivor.dead else 'is dying'}.")

    def _roll(self, action: Action) -> None:
        actor, item = action.actor, action.item or _UNARMED
        spent = actor.uses.get(item, 1) if "surges" in item.effects else 1
        advantage = spent - 1 + (action.kind in ("defend", "dodge"))
        advantage += "cruel" in actor.effects and any(t.hp < t.profile.hp for t in action.targets)
        dice = (
            item.dice if item.kind == "turret" else actor.pool(action.kind, action.item, advantage)
        )
        action.roll = Handful(self.throw(dice), item.hit)
        if action.is_attack:
            actor.spend(item, spent)
            wanted = sum(target.hp for target in action.targets) * (item.kind != "turret")
            while action.roll.successes < wanted and actor.spend_point(action.kind, action.roll):
                self.say(f"  {actor.name} spends a stat point.")
        action.successes = action.roll.successes
        if self.log is not None:
            self.say(_declared(action))

    def _cancel(self, actions: list[Action], attacks: list[Action]) -> None:
        for own in (action for action in actions if action.actor.is_survivor):
            parried = {"defend": "melee", "dodge": "ranged", "melee": "melee"}.get(own.kind)
            for other in attacks:
                if other.kind != parried or other.targets[0] is not own.actor:
                    continue
                if own.kind == "melee":
                    # A survivor waives the contest to land a kill, if they can take the blow.
                    waived = own.successes >= other.actor.hp and other.successes < own.actor.hp
                    if waived or own.targets[0] is not other.actor:
                        continue
                cancelled = min(own.successes, other.successes)
                own.successes -= cancelled
                other.successes -= cancelled
                if cancelled:
                    self.say(f"  {own.actor.name} cancels {cancelled} of {other.actor.name}'s.")

    def _land(self, action: Action) -> None:
        item, left = action.item or _UNARMED, action.successes
        for target in action.targets:
            damage = left if target is action.targets[-1] else min(left, target.hp)
            if "blasts" in item.effects:
                damage = action.successes
            left -= damage
            if damage > 0:
                self._hit(action, target, damage, {*item.effects, *action.actor.effects})
            if action.kind == "melee":
                for warts in (e for e in target.ready("reaction") if action.actor.standing):
                    target.spend(warts)
                    burst = Handful(self.throw(target.profile.hp + warts.dice)).successes
                    self._hurt(action.actor, burst, radiation="radiation" in warts.effects)

    def _hit(self, action: Action, target: Fighter, damage: int, effects: set[str]) -> None:
        for shield in target.ready("shield")[:1]:
            target.spend(shield)
            damage -= 1
            self._hurt(action.actor, 1)
        damage = damage if "pierces" in effects else target.absorb(damage)
        was_standing = target.standing
        self._hurt(target, damage, radiation="radiation" in effects)
        if damage and effects:
            target.afflictions |= {f"new {name}" for name in effects & {"burning", "bleeding"}}
            target.afflictions |= effects & {"tainting"}
        if "enthralls" in effects and was_standing and not target.standing:
            target.dead = True
            thrall = Profile(f"Thrall of {target.name}", 1, edges=target.profile.edges)
            self.foes.append(Fighter(thrall, thrall.name, is_survivor=False))
            self.say(f"  {target.name} changes sides.")

    def _hurt(self, fighter: Fighter, damage: int, *, radiation: bool = False) -> None:
        if damage and not fighter.dead:
            fighter.wound(damage, self.throw, radiation=radiation)
            if self.log is not None:
                state = "dead" if fighter.dead else f"at {fighter.hp} hp" if fighter.hp else "dying"
                harm = f"{damage} radiation" if radiation else damage
                self.say(f"  {fighter.name} takes {harm}, and is {state}.")

    def _heal(self, action: Action, attacks: list[Action]) -> None:
        """Someone who is cut down while giving serum must have been quicker than the blow."""
        medic, patient = action.actor, action.targets[0]
        blows = [blow for blow in attacks if medic in blow.targets and blow.successes]
        if medic.standing or all(is_faster(action.roll, blow.roll, self.throw) for blow in blows):
            medic.spend(action.item or _UNARMED)
            patient.heal(self.throw(1)[0])
            self.say(f"  {patient.name} gets the serum, and is at {patient.hp} hp.")

    def _linger(self, fighter: Fighter) -> None:
        if fighter.afflictions & {"burning", "bleeding"} and fighter.standing:
            self._hurt(fighter, 1)
            if Handful(self.throw(fighter.hp)).successes:
                fighter.afflictions.discard("bleeding")

    def _morale(self) -> None:
        fallen = sum(foe.dead for foe in self.foes)
        if self._shaken or not (
            2 * fallen >= len(self.foes) or (self._leader and self._leader.dead)
        ):
            return
        self._shaken = True
        for foe in self.foes:
            if foe.standing and foe.profile.morale and not Handful(self.throw(foe.hp)).successes:
                foe.fled = sum(self.throw(2)) not in _FIGHTS_ON
                self.say(f"  {foe.name} fails morale, and {'is out' if foe.fled else 'fights on'}.")

    def _aftermath(self) -> None:
        """Winners spend what serum is left on the dying. Whoever it does not raise, dies."""
        for survivor in self.party:
            for giver in self.party if not self.wiped_out else ():
                for serum in (
                    giver.ready("medicine") if survivor.dying and not survivor.dead else ()
                ):
                    giver.spend(serum)
                    survivor.heal(self.throw(1)[0])
            survivor.dead = survivor.hp == 0
            wounded = survivor.hp + survivor.radiation < survivor.profile.hp
            if "tainting" in survivor.afflictions and wounded and not survivor.dead:
                failed = not Handful(self.throw(survivor.hp)).successes
                survivor.radiation += failed and not survivor.effects & {"immune", "basks"}
        dead = ", ".join(survivor.name for survivor in self.party if survivor.dead) or "nobody"
        ending = "win" if self.won else "are wiped out" if self.wiped_out else "break off"
        self.say(f"The survivors {ending}. Dead: {dead}.")


def _declared(action: Action) -> str:
    verbs = {"melee": "strikes", "ranged": "shoots", "heal": "tends", "douse": "beats out flames"}
    words = [action.actor.name, verbs.get(action.kind, action.kind + "s")]
    words += [" and ".join(target.name for target in action.targets)] if action.targets else []
    words += [f"with {action.item.name}"] if action.item else []
    return f"  {' '.join(words)}: {' '.join(map(str, action.roll.faces))}."
