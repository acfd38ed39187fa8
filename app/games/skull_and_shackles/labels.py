"""How prompts and events name cards and powers, and the templates that this takes from the content."""

from collections.abc import Iterator
from itertools import product

from app.engine import Message, Wording
from app.games.skull_and_shackles import catalogue
from app.games.skull_and_shackles.content import Content
from app.games.skull_and_shackles.feats import power_rows, talents
from app.games.skull_and_shackles.moments import Moment, Use
from app.games.skull_and_shackles.options import WHOLE_CAMPAIGN
from app.games.skull_and_shackles.schema import effects as fx
from app.games.skull_and_shackles.schema.powers import Power, digest
from app.games.skull_and_shackles.schema.words import Cost, Filter
from app.games.skull_and_shackles.sheets import Sheet
from app.games.skull_and_shackles.text import Scribe

FAMILY_OF = {"displayed": "card", "met": "card", "ship": "card", "wrecked": "card", "closed": "location"}


def name_of(source: str) -> Message:
    kind, _, name = source.partition(":")
    return Message(f"{FAMILY_OF.get(kind, kind)}.{name}" if name else "campaign_card")


def title(use: Use) -> Message:
    """A character's power has a name of its own; any other goes by its card's."""
    return Message(f"power.{use.power.digest}.name") if use.power.name else name_of(use.source)


def power_label(use: Use) -> Message:
    return Message(f"power.{use.power.digest}")


def effects_label(effects: fx.Effects) -> Message:
    return Message(f"deed.{digest(effects)}")


def task_label(content: Content, location: str, number: int, adventure: int) -> Message:
    task = content.locations[location].to_close[number]
    return Message(f"task.{location}.{number}" + f".{adventure}" * (task.in_adventure(adventure) != task))


def feat_label(sheet: Sheet, row: str, ticked: int) -> Message:
    return Message(f"box.{sheet.role or sheet.character}.{row}.{ticked}")


def how(use: Use) -> Message:
    """What tells one play of a power from another: whose power is copied, what is paid, and the trait picked."""
    play, power = use.play, use.power
    assert play is not None
    copied = play.power.rpartition("/")[0]
    parts = [Message("how.copying", {"card": copied})] if copied else []
    if power.cost and not (play.verb == "reveal" and play.extra and power.cost.card == "this"):
        parts.append(_payment(power.cost, play.verb, play.paid))
    if power.extra and play.extra:
        parts.append(_payment(power.extra.cost, play.extra, play.extra_paid))
    parts += [Message(f"trait.{play.choice}")] if play.choice else []
    return Message("how.parts" if parts else "how.free", {"parts": parts})


def _payment(cost: Cost, verb: str, paid: tuple[str, ...]) -> Message:
    if cost.card == "this":
        return Message(f"verb.{verb}")
    what = [Message(f"card.{card}") for card in paid] if isinstance(cost.card, Filter) else cost_label(cost)
    return Message("how.paying", {"verb": verb, "what": what})


def cost_label(cost: Cost) -> Message:
    return Message(f"cost.{cost.card}", {"count": cost.count})


def occasion(moment: Moment, hero: str | None) -> Message:
    """What is happening, for a prompt that offers to answer it."""
    amount = moment.harm.amount if moment.harm else moment.check.shortfall if moment.check else 0
    about = {"hero": hero, "card": moment.card, "amount": amount, "verb": moment.verb}
    return Message(f"occasion.{moment.when}", about | {"type": moment.harm.type} if moment.harm else about)


def _character_powers(content: Content, character: str, role: str | None) -> Iterator[Power]:
    """Each power in every state that feats can leave it in."""
    rows = power_rows(content, character, role)
    for name in content.characters[character].powers | (content.roles[role].powers if role else {}):
        changing = [row for row, feats in rows.items() if any(p.power == name for feat in feats for p in feat.patches)]
        for counts in product(*(range(len(rows[row]) + 1) for row in changing)):
            if power := talents(content, character, role, dict(zip(changing, counts, strict=True))).powers.get(name):
                yield power


def _sheets(content: Content) -> list[tuple[str, str | None]]:
    return [(name, None) for name in content.characters] + [
        (role.character, name) for name, role in content.roles.items()
    ]


def _every_power(content: Content) -> Iterator[Power]:
    for name, card in content.cards.items():
        yield from content.powers_of(name) + card.displayed + card.met + card.commanding + card.wrecked
    for location in content.locations.values():
        yield from location.powers + location.when_closed
        yield from (Power("always", task.do) for task in location.to_close)
    for story in (content.campaign, *content.adventures.values(), *content.scenarios.values()):
        yield from story.powers
    for character, role in _sheets(content):
        yield from _character_powers(content, character, role)


def names(content: Content, wording: Wording) -> dict[str, str]:
    """The catalogue's names, and the text of everything that a prompt may offer."""
    key = ("names", wording.language)
    if key not in content.memo:
        found = catalogue.names(content, wording)
        found |= {f"options.scenario.{name}": found[f"scenario.{name}"] for name in content.scenarios}
        found |= {f"options.adventure.{name}": found[f"adventure.{name}"] for name in content.adventures}
        found[f"options.adventure.{WHOLE_CAMPAIGN}"] = wording.say("whole_campaign")
        content.memo[key] = found | dict(_texts(Scribe(content, wording)))
    templates: dict[str, str] = content.memo[key]
    return templates


def _texts(scribe: Scribe) -> Iterator[tuple[str, str]]:
    content = scribe.content
    for power in {power.digest: power for power in _every_power(content)}.values():
        if power.name:
            yield f"power.{power.digest}.name", power.name[scribe.language]
        if power.mode != "must":
            yield f"power.{power.digest}", scribe.power(power, "boon" if power.mode == "play" else "other")
        for effect in fx.walk(power.do + (power.extra.do if power.extra else ())):
            deeds = effect.of if isinstance(effect, fx.ChooseOne) else ((effect,),) * isinstance(effect, fx.May)
            yield from ((effects_label(deed).key, scribe.deed(deed)) for deed in deeds)
    for name, location in content.locations.items():
        for (number, task), adventure in product(enumerate(location.to_close), content.adventures.values()):
            label = task_label(content, name, number, adventure.number)
            yield label.key, scribe.task(task.in_adventure(adventure.number))
    for character, role in _sheets(content):
        for row, feats in power_rows(content, character, role).items():
            for ticked in range(len(feats)):
                label = feat_label(Sheet(0, character, role), row, ticked)
                yield label.key, catalogue.row_text(scribe, character, role, row, ticked + 1)
