"""Carrying out the effects vocabulary. What only a chapter may do is in `story_effects`."""

from __future__ import annotations

from dataclasses import replace

from msgspec import structs

from app.engine import Message, Option, Prompt, Rule
from app.games.skull_tales.adventure import decks, exploring, gains, harm, movement, spawning, states, story_effects
from app.games.skull_tales.adventure.arbiter import arbiter_of, choose_square, settle_square
from app.games.skull_tales.adventure.board import board_of
from app.games.skull_tales.adventure.dice import roll_charisma, tempt_fate, throw, trait_pool
from app.games.skull_tales.adventure.figures import (
    empty_among,
    in_play,
    is_up,
    nearest_empty,
    square_of,
    who,
)
from app.games.skull_tales.adventure.flag import advance_flag, turn_compass
from app.games.skull_tales.adventure.inventory import card_sheet, lose_card, of_decks
from app.games.skull_tales.adventure.profiles import profile_of
from app.games.skull_tales.adventure.scenes import Scene, select
from app.games.skull_tales.adventure.state import Boon, Character, Enemy, Figure
from app.games.skull_tales.adventure.traits import life_left
from app.games.skull_tales.schema import effects as do
from app.games.skull_tales.state import Table


def resolve(table: Table, effects: do.Effects, scene: Scene) -> Rule[None]:
    for effect in effects:
        match effect:
            case do.Ambush():
                victims = [each for each in select(table, effect.who, scene) if isinstance(each, Character)]
                yield from spawning.ambush(table, [victim for victim in victims if not victim.ko], effect)
            case do.Personal():
                for figure in select(table, effect.who, scene):
                    if in_play(table, figure) and not _ignores(table, figure, scene):
                        yield from _befall(table, effect, figure, scene)
            case do.Flag():
                why = "why.story" if scene.source.startswith("chapter.") else scene.source
                advance_flag(table, "ST-199", why, effect.amount)
            case do.Compass():
                turn_compass(table, effect.amount)
            case do.Shuffle():
                decks.shuffle_search_deck(table)
            case _:
                yield from story_effects.resolve(table, effect, scene)


def _ignores(table: Table, figure: Figure, scene: Scene) -> bool:
    """ST-134."""
    kind, _, source = scene.source.partition(".")
    if not isinstance(figure, Enemy) or figure is scene.by:
        return False
    ignored = profile_of(table, figure).ignores(source, "magic" if kind == "spell" else None)
    if ignored:
        table.tell("unharmed", "ST-134", **who(figure))
    return ignored


def _befall(table: Table, effect: do.Personal, figure: Figure, scene: Scene) -> Rule[None]:
    match effect:
        case do.Damage():
            yield from harm.hurt(table, figure, effect.amount, scene.rule, by=scene.by)
        case do.Heal():
            harm.heal(table, figure, effect.amount, scene.rule)
        case do.Inflict():
            yield from states.inflict(table, figure, effect.state, scene.by, effect.difficulty)
        case do.Cure():
            states.cure(table, figure, effect.state)
        case do.Boost():
            _boost(table, effect, figure, scene)
        case do.Shift():
            yield from _shift(table, effect, figure, scene)
        case do.Test():
            yield from _test(table, effect, figure, scene)
        case do.Choice():
            yield from _choose(table, effect, figure, scene)
        case do.Each():
            yield from resolve(table, effect.effects, replace(scene, you=figure))
        case _ if isinstance(figure, Character):
            yield from _befall_character(table, effect, figure, scene.rule)


def _befall_character(table: Table, effect: do.Personal, character: Character, rule: str) -> Rule[None]:
    match effect:
        case do.Rouse() if character.ko:
            harm.wake(table, character, rule, keeps_turn=False)
        case do.Gain():
            gain = {"coins": gains.gain_coins, "prestige": gains.gain_prestige, "destiny": gains.gain_destiny}
            gain.get(effect.what, gains.gain_ap)(table, character, effect.amount, rule)
        case do.Draw() if not character.ko:
            yield from decks.draw_card(table, character, effect.deck, effect.card)
        case do.Discard():
            if cards := of_decks(table, character, effect.deck):
                lose_card(table, character, table.pick(cards), rule)
        case do.Load():
            _load(table, character, rule, loaded=effect.loaded)
        case do.Peek():
            yield from _peek(table, effect, character, rule)
        case do.Summon():
            yield from _summon(table, character, effect.ally)
        case do.Taunt():
            table.state.adventure.taunter, table.state.adventure.irresistible = character.id, effect.irresistible
            table.tell("taunt", rule, **who(character))


def _boost(table: Table, effect: do.Boost, figure: Figure, scene: Scene) -> None:
    """The same source twice does not count twice."""
    boon = Boon(scene.source, effect.until, effect.bonuses, effect.knacks)
    if is_up(table, figure) and boon not in figure.boons:
        figure.boons.append(boon)
        table.tell("boon", scene.rule, **who(figure), source=Message(scene.source))
        harm.note_offence(table, scene.by, figure)


def _load(table: Table, character: Character, rule: str, *, loaded: bool) -> None:
    for card in character.cards:
        weapon = card_sheet(table, card).weapon
        if weapon and card.fired != (fired := 0 if loaded else weapon.shots):
            card.fired = fired
            table.tell("reloaded" if loaded else "unloaded", rule, **who(character), card=card.kind)


def _repeated(effects: do.Effects, times: int) -> do.Effects:
    """Three times 1 damage is told as 3 damage."""
    if len(effects) == 1 and isinstance(only := effects[0], do.Damage | do.Heal | do.Gain):
        return (structs.replace(only, amount=only.amount * times),)
    return effects * times


def _test(table: Table, effect: do.Test, figure: Figure, scene: Scene) -> Rule[None]:
    if not is_up(table, figure):
        return
    table.tell("test", "ST-008", **who(figure), trait=effect.trait, difficulty=effect.difficulty, needed=effect.needed)
    if effect.trait == "cha":
        times = int(roll_charisma(table, figure) > effect.difficulty)
    else:

        def passes(successes: int) -> int:
            return 0 if successes < effect.needed else successes if effect.per_success else 1

        harms = [each.amount for each in effect.failed if isinstance(each, do.Damage) and each.who == "you"]
        roll = throw(table, figure, trait_pool(table, figure, "hazard", effect.trait, effect.difficulty), "ST-008")
        perilous = sum(harms) >= life_left(table, figure)
        roll = yield from tempt_fate(table, figure, roll, lambda rolled: passes(rolled.successes), perilous=perilous)
        times = passes(roll.successes)
    yield from resolve(table, _repeated(effect.passed, times) if times else effect.failed, replace(scene, you=figure))


def _choose(table: Table, effect: do.Choice, figure: Figure, scene: Scene) -> Rule[None]:
    seat = figure.seat if isinstance(figure, Character) else arbiter_of(table)
    options = [Option("branch", branch=branch.id) for branch in effect.between]
    option = yield from table.propose(seat, "choice", options, **who(figure), source=Message(scene.source))
    table.tell("chose", scene.rule, **who(figure), branch=option["branch"])
    yield from resolve(table, effect.between[options.index(option)].effects, replace(scene, you=figure))


def _shift(table: Table, effect: do.Shift, figure: Figure, scene: Scene) -> Rule[None]:
    if figure.square is None or (isinstance(figure, Enemy) and profile_of(table, figure).ignores("push")):
        return
    steps = board_of(table).steps
    paths = {figure.square: list[str]()}
    for _ in range(effect.squares):
        for here, path in list(paths.items()):
            paths |= {at: [*path, at] for at in empty_among(table, (at for at, _ in steps[here])) if at not in paths}
    chooser = scene.by or figure
    # A friend may be left where it is.
    if isinstance(figure, Enemy) or not isinstance(chooser, Character):
        del paths[figure.square]
    if not paths:
        return
    if isinstance(chooser, Character):
        square = yield from choose_square(table, chooser.seat, "shift", paths, figure)
    else:
        square = yield from settle_square(table, "tie.square", paths, figure)
    if paths[square]:
        movement.relocate(table, figure, paths[square], "shifted", scene.rule)
        yield from movement.arrive(table, figure)


def look_ahead(table: Table, character: Character, pile: list[str], count: int, family: str, rule: str) -> Rule[None]:
    """Show the top of a pile to one player, who leaves one card there and sends the rest to the bottom."""
    seen = table.peek(pile, count)
    if not seen:
        return
    table.tell("peek", rule, **who(character), count=len(seen), pile=family)
    options = [Option("on_top", kind=kind).showing(name=Message(f"{family}.{kind}")) for kind in dict.fromkeys(seen)]
    # Skipping it would tell the table that the cards are alike.
    prompt = Prompt(
        character.seat, "peek", options, {"pile": family}, default=[options[0].id], always_ask=len(seen) > 1
    )
    option = (yield from table.ask(prompt)).option
    table.whisper([character.seat], "peek.kept", rule, name=option["name"])
    seen.remove(option["kind"])
    pile[:] = [option["kind"], *pile[count:], *seen]


def _peek(table: Table, effect: do.Peek, character: Character, rule: str) -> Rule[None]:
    if effect.pile == "markers":
        pile, family = exploring.pile_for(table, square_of(table, character)), "tile"
    else:
        pile, family = table.state.adventure.decks[effect.pile], "card" if effect.pile == "search" else "event_card"
    yield from look_ahead(table, character, pile, effect.count, family, rule)


def _summon(table: Table, master: Character, kind: str) -> Rule[None]:
    """ST-036, ST-176."""
    adventure = table.state.adventure
    zombie = Character(id=f"{kind}-{master.seat}", type=kind, seat=master.seat, role="zombie")
    if all(other.id != zombie.id for other in adventure.characters):
        squares = nearest_empty(table, square_of(table, master), beside=True)
        zombie.square = yield from choose_square(table, master.seat, "summon", squares, zombie)
        adventure.characters.append(zombie)
        tell_placed(table, zombie, "ST-036")


def tell_placed(table: Table, character: Character, rule: str) -> None:
    table.tell(
        "placed",
        rule,
        **who(character),
        square=character.square,
        type=character.type,
        role=character.role,
        seat=character.seat,
    )
