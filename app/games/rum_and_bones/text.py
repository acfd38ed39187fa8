"""The text of skills, Tide cards and bonuses, generated from their effects."""

from itertools import groupby

from msgspec.structs import asdict

from app.engine import Message, Wording
from app.engine.phrasing import capitalised, signed
from app.games.rum_and_bones import phrases
from app.games.rum_and_bones import vocabulary as do
from app.games.rum_and_bones.content import Attack, HeroCard, Reaction, Skill, TideCard, grants_actions
from app.games.rum_and_bones.state import MOST_COINS, Crew


def skill_text(hero: HeroCard, skill: Skill, wording: Wording) -> str:
    """All that the figures on the card (cost, dice, hit value, range) do not say."""
    writer = _Writer(wording, hero.short_name[wording.language])
    if isinstance(skill, Attack):
        sentences = writer.attack(skill)
    elif isinstance(skill, Reaction):
        cue = wording.say(f"cue.{skill.when}", user=writer.user, reach=writer.reach(skill))
        subject = writer.user if skill.when == "self_falls" else wording.say("subject.that_hero")
        sentences = [writer.sentence(cue, writer.clauses(skill, subject, when=skill.when))]
    else:
        sentences = [writer.power(skill)]
    if grants_actions(skill):
        sentences.append(wording.say("text.once_per_turn"))
    return " ".join(map(capitalised, sentences))


def follow_up_text(hero: HeroCard, power: do.Power, wording: Wording) -> str:
    return capitalised(_Writer(wording, hero.short_name[wording.language]).power(power))


def card_text(card: TideCard, wording: Wording) -> str:
    writer = _Writer(wording, wording.say("subject.active_hero"), is_card=True)
    if card.when in ("your_turn", "activation"):
        return capitalised(writer.power(card))
    subject = wording.say("subject.falling_hero" if card.when == "friend_falls" else "subject.that_hero")
    return capitalised(writer.sentence(None, writer.clauses(card, subject, when=card.when)))


def bonus_text(bonus: do.Bonus, wording: Wording) -> str:
    gains = phrases.gains(bonus)
    return wording.say("text.bonus", gains=gains) if gains else ""


class _Writer:
    def __init__(self, wording: Wording, user: str, *, is_card: bool = False) -> None:
        self.wording = wording
        self.say = wording.say
        self.user = user
        self.is_card = is_card

    def attack(self, attack: Attack) -> list[str]:
        traits = {
            "damage": attack.damage if attack.damage > 1 else None,
            "dice_for_coins": attack.dice_for_coins,
            "die_per_damage": attack.die_per_damage,
            "against_heroes": attack.against_heroes,
        }
        sentences = [self.say(f"trait.{name}", amount=value, user=self.user) for name, value in traits.items() if value]
        if attack.reroll:
            sentences.append(self.say("trait.reroll", **asdict(attack.reroll)))
        if attack.on_hit:
            face = attack.on_hit.face
            subject = self.say("subject.hit_by_face", face=face) if face else self.say("subject.hit")
            sentences.append(self.sentence(None, self.clauses(do.Power(effects=attack.on_hit.effects), subject)))
        if attack.then:
            sentences.append(self.say("trait.then", text=self.power(attack.then)))
        return sentences

    def power(self, power: do.Power) -> str:
        if power.target == "none":
            return self.sentence(None, self.clauses(power, self.user))
        subject = self.say("subject.that_hero" if power.target in do.HERO_AIMS else "subject.enemies_there")
        return self.sentence(self.say(f"aim.{power.target}", reach=self.reach(power)), self.clauses(power, subject))

    def reach(self, power: do.Power) -> str:
        if power.range is None:
            return ""
        return self.say("reach.card" if self.is_card else "reach.skill", range=power.range)

    def sentence(self, opening: str | None, clauses: list[str]) -> str:
        body = self.say("text.semicolon").join(clauses)
        return self.say("text.opened", opening=opening, body=body) if opening else f"{body}."

    def clauses(self, power: do.Power, target: str, *, when: str = "") -> list[str]:
        """Effects that follow each other on the same heroes share their subject."""
        subjects = {
            "target": target,
            "self": self.user,
            "culprit": self.say("subject.culprit"),
            "friends": self.say("subject.friends"),
        }
        clauses = []
        for on, effects in groupby(power.effects, lambda effect: effect.on if isinstance(effect, do.OnHero) else None):
            worded = [self.effect(effect, power, when) for effect in effects]
            clauses += [f"{subjects[on]} {self.wording.join(worded)}"] if on else worded
        return clauses

    def effect(self, effect: do.Effect, power: do.Power, when: str) -> str:
        key, params = f"effect.{effect.verb}", {**asdict(effect), "user": self.user}
        match effect:
            case do.Grant(boost=boost):
                params["gains"] = phrases.gains(boost)
            case do.Modify(by=by):
                key += ".rig" if when.endswith("_rigs") else ".attack"
                params["by"] = signed(by)
            case do.LoseCoins(amount=amount) if amount >= MOST_COINS:
                key += ".all"
            case do.Overboard(on="target") if when in ("self_falls", "friend_falls"):
                key += ".escape"
            case do.Muster(deckhands=deckhands, bosuns=bosuns):
                key += ".everywhere" if power.target == "none" else ""
                params["figures"] = phrases.crew(Crew(deckhands, bosuns))
            case do.Advance() if isinstance(power.effects[0], do.CrewAttack):
                key += ".then"
            case do.Blast() | do.Volley():
                params["caveat"] = "" if power.target == "enemy_zone" else Message("text.spares_objectives")
        return self.say(key, **params)
