"""The Voyage event of each dusk (SC-056), and the lookout's say in it (SC-049)."""

from app.engine import Barred, Message, Option, Prompt, Rule
from app.games.skull_tales.crew import captain_of
from app.games.skull_tales.schema import voyage as do
from app.games.skull_tales.state import Table, World
from app.games.skull_tales.voyage import sailors, sails, ship
from app.games.skull_tales.voyage.bearings import take_bearings
from app.games.skull_tales.voyage.chart import around, crow_flies, square_name
from app.games.skull_tales.voyage.rolls import passes, pool_of
from app.games.skull_tales.voyage.state import Sailor

RULE = "SC-056"
FORESEEN = 2
GAUGES = {
    "morale": ship.change_morale,
    "dirt": ship.change_dirt,
    "impacts": ship.change_impacts,
    "crew_loot": ship.change_loot,
}
GAINS = {"trust": sailors.gain_trust, "coins": sailors.gain_coins, "prestige": sailors.gain_prestige}


def _restock(table: Table) -> None:
    voyage = table.state.voyage
    if len(voyage.deck) < FORESEEN:
        table.shuffle(voyage.discards)
        voyage.deck, voyage.discards = voyage.deck + voyage.discards, []


def look_ahead(table: Table, lookout: Sailor) -> Rule[None]:
    """The other card goes back on the deck. Twin cards are asked about too, or the table would know them for twins."""
    _restock(table)
    deck = table.state.voyage.deck
    options = [
        Option("sea_omen", index=index).at(omen=index).showing(card=card)
        for index, card in enumerate(table.peek(deck, FORESEEN))
    ]
    prompt = Prompt(lookout.seat, "sea.omen", options, sailors.who(table, lookout), always_ask=True)
    picked = (yield from table.ask(prompt)).option
    deck.insert(0, deck.pop(picked["index"]))
    table.tell("sea.omen", "SC-049", **sailors.who(table, lookout))
    table.whisper([lookout.seat], "sea.omen.picked", "SC-049", card=picked["card"])


def draw_event(table: Table) -> Rule[None]:
    _restock(table)
    voyage = table.state.voyage
    card = table.draw(voyage.deck)
    voyage.discards.append(card)
    table.tell("sea.event", RULE, card=card)
    yield from _Event(table, card).run(table.content.voyage_events[card].effects)


def _can_pay(world: World, cost: do.Change | do.Cargo) -> bool:
    hold = ship.ship_of(world).hold
    if isinstance(cost, do.Cargo):
        return (hold.get(cost.good, 0) if cost.good else sum(hold.values())) >= -cost.by
    return cost.what != "crew_loot" or world.state.log.crew_loot >= -cost.by


class _Event:
    """One card being resolved."""

    def __init__(self, table: Table, card: str) -> None:
        self.table = table
        self.voyage = table.state.voyage
        self.card = card
        self.cause = f"voyage_event.{card}"
        self.tested: Sailor | None = None

    def run(self, effects: do.SeaEffects) -> Rule[None]:
        table = self.table
        for effect in effects:
            match effect:
                case do.Change():
                    self._change(effect)
                case do.Cargo(by, None):
                    yield from ship.drop_cargo(table, -by, self.cause, RULE)
                case do.Cargo(by, str(good)):
                    yield from ship.stow(table, {good: by}, self.cause, RULE)
                case do.Forecast(weather):
                    self.voyage.tomorrow = weather
                    table.tell("sea.weather_turns", RULE, weather=weather)
                case do.Sail():
                    self._sail(effect)
                case do.Drift(squares):
                    self._drift(squares)
                case do.Befall():
                    self._befall(effect)
                case do.Trial():
                    yield from self._trial(effect)
                case do.Watch(station, kept, missed):
                    held = ship.successes(table, table.content.stations[station].duty) > 0
                    table.tell("sea.watch", RULE, station=station, kept=held)
                    yield from self.run(kept if held else missed)
                case do.Headcount(pirates) if len(sailors.pirates(table)) >= pirates:
                    yield from self.run(effect.effects)
                case do.Dilemma():
                    yield from self._dilemma(effect)

    def _change(self, change: do.Change) -> None:
        table, more = self.table, change.by > 0
        if change.what == "bearings":
            take_bearings(table, change.by, RULE)
        elif change.what == "groups":
            for _ in range(abs(change.by)):
                (ship.add_group if more else ship.lose_group)(table, self.cause, RULE)
        elif change.what == "tired":
            for group in [group for group in self.voyage.groups if group.tired != more][: abs(change.by)]:
                ship.set_tired(table, group, more, RULE)
                # A night's work undoes a day's rest.
                group.rested = False
        else:
            GAUGES[change.what](table, change.by, self.cause, RULE)

    def _sail(self, sail: do.Sail) -> None:
        table, home = self.table, self.voyage.home
        ring = sails.open_water(table, sail.distance, sail.distance)
        side = [each for each in ring if (crow_flies(home, each) > crow_flies(home, self.voyage.square)) == sail.ahead]
        marker = sails.place(table, side or ring, sail.colours)
        if marker and sail.shown:
            sails.reveal(table, marker, RULE)

    def _drift(self, squares: int) -> None:
        """A current keeps to deep water."""
        table, voyage, sea, path = self.table, self.voyage, ship.chart(self.table), []
        for _ in range(abs(squares)):
            taken = sails.occupied(table) | sea.shoals
            steps = [
                voyage.square,
                *(each for each in around(voyage.square) if each not in taken and each not in sea.land),
            ]
            step = max(steps, key=lambda square: squares * crow_flies(voyage.home, square))
            if step != voyage.square:
                voyage.wake.append(step)
                path.append(step)
        if path:
            table.tell("sea.drifted", RULE, path=path, at=square_name(voyage.square), squares=len(path))
            sails.look_around(table)

    def _hands(self, who: do.Hands) -> list[Sailor | None]:
        table = self.table
        match who:
            case "captain":
                return [sailors.captain(table)]
            case "each_pirate":
                return list(sailors.pirates(table))
            case "one_character":
                return [table.pick(fit)] if (fit := sailors.on_duty(table)) else []
            case "least_trusted":
                return [min(reversed(sailors.pirates(table)), key=lambda pirate: sailors.trust_of(table, pirate))]
            case "most_damaged":
                return [sailors.most_damaged(table)]
        return [self.tested]

    def _befall(self, effect: do.Befall) -> None:
        for sailor in filter(None, self._hands(effect.who)):
            if effect.what == "damage":
                (sailors.hurt if effect.by > 0 else sailors.heal)(self.table, sailor, abs(effect.by), RULE)
            elif sailor.role == "pirate":
                GAINS[effect.what](self.table, sailor, effect.by, self.cause, RULE)

    def _trial(self, trial: do.Trial) -> Rule[None]:
        """With nobody on duty, it fails."""
        table = self.table
        hands = [sailors.captain(table)] if trial.captain else sailors.on_duty(table)
        self.tested = tested = max(hands, key=lambda sailor: sailor.stats[trial.trait], default=None)
        passed = False
        if tested:
            pool = pool_of(table, tested, f"stat.{trial.trait}", trial.trait, trial.difficulty)
            harm = sum(
                each.by
                for each in trial.failed
                if isinstance(each, do.Befall) and (each.who, each.what) == ("tested", "damage")
            )
            passed = yield from passes(table, tested, pool, RULE, grave=tested.damage + harm >= tested.stats["life"])
        yield from self.run(trial.passed if passed else trial.failed)

    def _dilemma(self, dilemma: do.Dilemma) -> Rule[None]:
        table, options, barred = self.table, [], []
        for index, course in enumerate(dilemma.between):
            label = Message(f"voyage_event.{self.card}.{index}")
            if all(_can_pay(table, cost) for cost in course.cost):
                effects = Message(f"{label.key}.text")
                options.append(Option("sea_course", index=index).showing(course=label, effects=effects))
            else:
                barred.append(Barred(label, Message("sea.barred.cannot_pay")))
        prompt = Prompt(captain_of(table), "sea.dilemma", options, {"card": self.card}, barred=barred)
        picked = (yield from table.ask(prompt)).option
        table.tell("sea.course", RULE, **sailors.who(table, sailors.captain(table)), course=picked["course"])
        course = dilemma.between[picked["index"]]
        yield from self.run((*course.cost, *course.effects))
