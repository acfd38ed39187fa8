"""After the scenario: clearing the table, the rewards, and choosing feats, roles and ships."""

from app.engine import Message, Option, Prompt, Rule
from app.games.skull_and_shackles import advice, box, labels, party
from app.games.skull_and_shackles.content import Content
from app.games.skull_and_shackles.schema.cards import FeatKind, Reward
from app.games.skull_and_shackles.schema.words import Filter
from app.games.skull_and_shackles.sheets import Fallen, Owed, Sheet, card_list, scenarios_of
from app.games.skull_and_shackles.state import Gain, Table

FINDS_PER_SCENARIO = 3
"""The boons that a character is taken to have acquired or plundered in each scenario that a late start skips."""


def clear_table(table: Table) -> None:
    """SS-115, SS-116, SS-121, SS-123: the survivors keep their boons, and the dead leave theirs to the party."""
    state, cards = table.state, table.content.cards
    assert state.scenario is not None
    table.reveal()
    for hero in state.heroes.values():
        held = hero.give_up_cards()
        box.put_back(state, *(card for card in held if not cards[card].is_boon))
        boons, sheet = sorted(card for card in held if cards[card].is_boon), state.sheets[hero.seat]
        if hero.dead and sheet.character:
            party.tell(table, "fallen", "SS-123", hero.seat)
            state.spoils += boons
            state.sheets[hero.seat] = Sheet(hero.seat, fallen=[*sheet.fallen, Fallen(sheet.character, state.scenario)])
        else:
            sheet.deck = boons
    state.order = [seat for seat in state.order if not state.heroes[seat].dead]
    plunder, state.ship.plunder = state.ship.plunder, []
    if state.result == "won" and plunder:
        state.spoils += plunder
        state.gains += [Gain("plunder", card) for card in plunder]
        table.tell("spoils", "SS-116", cards=plunder)
    else:
        box.put_back(state, *plunder)
    for place in state.places.values():
        box.put_back(state, *place.deck.empty(), *(faceup.card for faceup in place.faceup))
        place.faceup = []
    box.put_back(state, state.ship.id, *state.blessings.empty(), *state.blessings_discard, *state.removed)
    state.blessings_discard, state.removed, state.heroes = [], [], {}


def _earned(content: Content, won: list[str], scenario: str) -> list[Reward]:
    """SS-117, SS-118: what a first win of this scenario brings to whoever keeps the record `won`, which it joins."""
    if scenario in won:
        return []
    won.append(scenario)
    adventure, rewards = content.adventure_of(scenario), [content.scenarios[scenario].reward]
    rewards += [adventure.reward] if set(adventure.scenarios) <= set(won) else []
    return [*rewards, content.campaign.reward] if content.story.keys() <= set(won) else rewards


def grant(table: Table, scenario: str) -> None:
    """SS-116: feats, roles and boons go to each character; loot and ships go to the party."""
    state, content = table.state, table.content
    for reward in _earned(content, state.log.won, scenario):
        for card in reward.loot:
            if box.take(state, card):
                state.spoils.append(card)
                state.gains.append(Gain("loot", card))
                table.tell("loot", "SS-116", card=card)
        state.ships_owed += [] if reward.ship_class is None else [reward.ship_class]
    for seat in state.order:
        for reward in _earned(content, state.sheets[seat].won, scenario):
            owed: list[Owed] = ["role", *reward.feats] if reward.role else [*reward.feats]
            state.owed[seat] = state.owed.get(seat, []) + owed
            for wanted in reward.boons:
                if boon := box.turn_up(table, wanted):
                    state.sheets[seat].deck.append(boon)
                    state.gains.append(Gain("boon", boon, seat))
                    party.tell(table, "boon", "SS-116", seat, card=boon)


def catch_up(table: Table) -> None:
    """SS-165: a party that starts late has the rewards of the scenarios before, and some of their boons."""
    state, content = table.state, table.content
    story = list(content.story)
    first = scenarios_of(content, state.log)[0] if state.in_campaign else state.scenario
    for scenario in story[: story.index(first or story[0])]:
        grant(table, scenario)
        deck = content.adventure_of(scenario).number
        later = [Filter(ids=tuple(name for name, card in content.cards.items() if card.deck > deck))] * (
            deck < state.log.opened
        )
        state.spoils += box.deal_several(table, box.of_type("boon"), FINDS_PER_SCENARIO * len(state.order), later)
        table.reveal()


def choose(table: Table) -> Rule[bool]:
    """Everyone at once, each pick a step of its own. True once nothing is owed."""
    state, prompts = table.state, []
    for seat in list(state.owed):
        if options := _next_options(table, seat):
            extra = [Option("suggest").showing(count=len(state.owed[seat]))] if len(state.owed[seat]) > 1 else []
            params = {"kind": state.owed[seat][0]}
            prompts.append(Prompt(seat, "reward", [*extra, *options], params, default=[(extra or options)[0].id]))
    while state.ships_owed and not _ships(table):
        del state.ships_owed[0]
    if state.ships_owed:
        options = _ships(table)
        prompts.append(Prompt(party.lead(table), "fleet", options, default=[options[0].id]))
    if not prompts:
        return True
    answer = yield from table.ask(*prompts)
    if answer.kind == "fleet":
        del state.ships_owed[0]
        state.log.fleet.append(answer.option["card"])
        if state.result is None:
            # A party that starts late is offered its newest ship, like any other.
            state.ship.id = answer.option["card"]
        table.tell("ship_won", "SS-116", card=answer.option["card"])
    elif answer.option.verb == "suggest":
        while options := _next_options(table, answer.seat):
            _take(table, answer.seat, options[0])
    else:
        _take(table, answer.seat, answer.option)
    return False


def _ships(table: Table) -> list[Option]:
    state = table.state
    return [
        Option("ship", card=name).at(card=name)
        for name, card in table.content.cards.items()
        if card.ship_class == state.ships_owed[0] and name not in state.log.fleet and card.deck <= state.log.opened
    ]


def _next_options(table: Table, seat: int) -> list[Option]:
    """The choices for the first thing owed to her, the advised one first. SS-125: a feat with no free box is lost."""
    content, sheet, owed = table.content, table.state.sheets[seat], table.state.owed[seat]
    while owed:
        kind = owed[0]
        if kind == "role":
            roles = [] if sheet.role else advice.roles_for(content, sheet)
            options = [Option("role", role=role).at(role=role) for role in roles]
        else:
            options = [
                Option("feat", kind=kind, row=row)
                .showing(text=_feat_label(content, sheet, kind, row))
                .at(feat=kind, row=row)
                for row in advice.free_rows(content, sheet, kind)
            ]
        if options:
            return options
        del owed[0]
    del table.state.owed[seat]
    return []


def _feat_label(content: Content, sheet: Sheet, kind: FeatKind, row: str) -> Message:
    """What the next box of a row gives."""
    ticked = sheet.ticked(kind).get(row, 0)
    if kind == "power":
        return labels.feat_label(sheet, row, ticked)
    return Message(
        f"feat.{kind}", {"row": row, "count": ticked + 1 if kind == "skill" else card_list(content, sheet)[row] + 1}
    )


def _take(table: Table, seat: int, option: Option) -> None:
    """SS-125 to SS-127."""
    sheet = table.state.sheets[seat]
    del table.state.owed[seat][0]
    if option.verb == "role":
        sheet.role = option["role"]
        party.tell(table, "role", "SS-127", seat, role=sheet.role)
    else:
        ticked = sheet.ticked(option["kind"])
        ticked[option["row"]] = ticked.get(option["row"], 0) + 1
        party.tell(table, "feat", "SS-125", seat, kind=option["kind"], row=option["row"], text=option["text"])
