"""Building and rebuilding decks: everyone at once, from a legal proposal, each pick a step of its own."""

from app.engine import Answer, Barred, Message, Option, Prompt, Rule
from app.games.skull_and_shackles import box, party
from app.games.skull_and_shackles.outfitting import Outfitter, gaps, is_legal
from app.games.skull_and_shackles.schema.cards import BASIC
from app.games.skull_and_shackles.sheets import Sheet, card_list
from app.games.skull_and_shackles.state import Claim, Table, Yard


def open_yard(table: Table) -> None:
    """SS-121: the pool starts with the spoils, and everyone with the deck proposed for her."""
    state = table.state
    state.yard, state.spoils = Yard(pool=state.spoils), []
    Outfitter(table, state.yard).propose([state.sheets[seat] for seat in state.order])


def step(table: Table) -> Rule[bool]:
    """True once every deck is built. What is left in the pool then returns to the box."""
    state, yard = table.state, table.state.yard
    assert yard is not None
    outfitter = Outfitter(table, yard)
    prompts = [_deck_prompt(table, outfitter, state.sheets[seat]) for seat in state.order if seat not in yard.done]
    yard.claims = [claim for claim in yard.claims if _stands(table, claim)]
    prompts += [_dispute(table, claim) for claim in yard.claims[:1]]
    if not prompts:
        box.put_back(state, *yard.pool)
        state.yard = None
        for seat in state.order:
            state.sheets[seat].deck.sort()
        return True
    people = [seat for seat in yard.done if not (table.seating.is_bot(seat) or seat in yard.reopened)]
    answer = yield from table.ask(
        *prompts, *(Prompt(seat, "reopen", [Option("reopen")], optional=True) for seat in people)
    )
    _apply(table, outfitter, answer)
    return False


def _deck_prompt(table: Table, outfitter: Outfitter, sheet: Sheet) -> Prompt:
    """SS-002, SS-004: only a deck that matches its card list is accepted."""
    state, cards, seat = table.state, table.content.cards, sheet.seat
    is_bot = table.seating.is_bot
    short = [kind for kind, gap in gaps(table.content, sheet).items() if gap > 0]
    options = [Option("finish" if short else "done"), Option("suggest").labelled("option.suggest_deck")]
    options += [Option("drop", card=card).at(card=card, seat=seat) for card in dict.fromkeys(sheet.deck)]
    for kind in short:
        options += [Option("take", card=card).at(pool=card) for card in outfitter.pooled(kind)]
        options += [Option("fetch", card=card).at(box=card) for card in outfitter.boxed(kind)]
        # A Basic card is not worth a dispute with a person, who can be asked to drop it.
        options += [
            Option("claim", card=card, holder=holder)
            .showing(hero=state.sheets[holder].character)
            .at(card=card, seat=holder)
            for holder in state.order
            for card in dict.fromkeys(state.sheets[holder].deck)
            if holder != seat and cards[card].type == kind
            if BASIC not in cards[card].traits or (is_bot(holder) and not is_bot(seat))
            if Claim(seat, card, holder) not in outfitter.yard.claims
        ]
    barred = [Barred(Message("option.done"), Message("barred.short", {"types": short}))] if short else []
    barred += [
        Barred(Message(f"type.{kind}"), Message("barred.full" if count else "barred.unlisted"), {"spares": kind})
        for kind, count in card_list(table.content, sheet).items()
        if kind not in short and outfitter.pooled(kind)
    ]
    return Prompt(seat, "deck", options, {"short": bool(short)}, default=[options[0].id], barred=barred)


def _stands(table: Table, claim: Claim) -> bool:
    sheets, content = table.state.sheets, table.content
    has_room = gaps(content, sheets[claim.seat])[content.cards[claim.card].type] > 0
    return has_room and claim.card in sheets[claim.holder].deck


def _dispute(table: Table, claim: Claim) -> Prompt:
    params = {
        **party.named(table.state, claim.seat),
        "card": claim.card,
        "holder": table.state.sheets[claim.holder].character,
    }
    return Prompt(party.lead(table), "dispute", [Option("grant"), Option("refuse")], params, default=["grant"])


def _apply(table: Table, outfitter: Outfitter, answer: Answer) -> None:
    yard, sheet, choice = outfitter.yard, table.state.sheets[answer.seat], answer.option
    match choice.verb:
        case "drop":
            outfitter.drop(sheet, choice["card"])
        case "take":
            outfitter.take(sheet, choice["card"])
        case "fetch":
            outfitter.fetch(sheet, choice["card"])
        case "suggest":
            outfitter.start_again(sheet)
        case "done" | "finish":
            outfitter.fill(sheet)
            yard.done.append(sheet.seat)
        case "reopen":
            yard.done.remove(sheet.seat)
            yard.reopened.append(sheet.seat)
        case "claim":
            claim, lead = Claim(sheet.seat, choice["card"], choice["holder"]), party.lead(table)
            if sheet.seat == lead or any(table.seating.same_person(sheet.seat, seat) for seat in (lead, claim.holder)):
                _hand_over(table, outfitter, claim)
            else:
                yard.claims.append(claim)
        case "grant":
            _hand_over(table, outfitter, yard.claims.pop(0))
        case "refuse":
            del yard.claims[0]


def _hand_over(table: Table, outfitter: Outfitter, claim: Claim) -> None:
    """A holder who was done stays so, with the best card that can take its place."""
    holder = table.state.sheets[claim.holder]
    holder.deck.remove(claim.card)
    table.state.sheets[claim.seat].deck.append(claim.card)
    if claim.holder in outfitter.yard.done:
        outfitter.fill(holder)
    party.tell(table, "claimed", "SS-004", claim.seat, card=claim.card, holder=holder.character)


def all_legal(table: Table) -> bool:
    return all(is_legal(table.content, table.state.sheets[seat]) for seat in table.state.order)
