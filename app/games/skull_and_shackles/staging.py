"""Building a dice pool: plays are staged and taken back, friends are called, and then the roller throws."""

from collections.abc import Iterator

from msgspec.structs import replace

from app.engine import Barred, Message, Option, Prompt, Rule
from app.games.skull_and_shackles import labels, offers, party, standing
from app.games.skull_and_shackles.moments import Use
from app.games.skull_and_shackles.pool import Reckoner, Stance
from app.games.skull_and_shackles.state import Check, Play, Pool, Span, Table

CALLED_UNDER = {"always": 1.0, "under_80": 0.8, "under_50": 0.5, "in_need": 0.5, "called": 0.0}
"""The odds below which a seat's standing order has her asked."""
GOOD_ODDS, WORTH_A_CARD = 0.8, 0.15
"""A default spends a card only below these odds, and for at least this much more."""


class Staging:
    def __init__(self, table: Table, check: Check, reckoner: Reckoner, span: Span) -> None:
        self.table, self.check, self.reckoner, self.span = table, check, reckoner, span
        self.stance, pool = reckoner.best((), span)
        self._show(pool)
        self._candidates: list[Use] = []
        self._asked: set[int] = set()
        """Those who have answered a call since the roller last changed her skill or took a play back."""
        self._legal: dict[int, list[Use]] = {}
        """Each seat's legal plays. A seat that has only something to take back is listed with none."""
        self._offered: dict[int, list[Option]] = {}
        self._meanings: dict[Option, Stance] = {}
        self._refusals: offers.Refusals = {}
        self._standing: dict[Option, Use] = {}
        self._staged_for_her: set[Play | None] = set()
        """The powers that a standing answer has staged. One that she then takes back stays back."""

    def _show(self, pool: Pool) -> None:
        self.check.way, self.check.pool = self.stance.way, pool
        self.check.staged = [use.play for use in self.stance.staged if use.play]

    def run(self) -> Rule[bool]:
        """False if she declines a boon."""
        self._candidates = self.reckoner.candidates()
        self._survey()
        while True:
            legal = self._legal
            helpers = [seat for seat in legal if seat != self.check.seat]
            seating = self.table.seating
            volunteers = [self._helper_prompt(seat, "chip_in") for seat in helpers if not seating.is_bot(seat)]
            unasked = [seat for seat in helpers if legal[seat] and seat not in self._asked]
            answer = yield from self.table.ask(self._roller_prompt(unasked), *volunteers)
            match answer.option.verb:
                case "decline":
                    return False
                case "call":
                    yield from self._call(unasked)
                case "roll":
                    before = self.stance
                    yield from self._call([seat for seat in unasked if self._wants_calling(seat)])
                    if self.stance == before:
                        return True
                case _:
                    setter = self.stance.setter
                    self._adopt(answer.option)
                    only_added = answer.option.verb not in ("retract", "skill") and self.stance.setter is setter
                    if answer.seat == self.check.seat and not only_added:
                        self._asked.clear()

    def _adopt(self, option: Option) -> None:
        if option in self._standing:
            standing.give(self.table.state, self._standing[option], option.verb)
            self._survey()
        else:
            self._take(self._meanings[option])

    def _take(self, stance: Stance) -> None:
        self.stance = stance
        self._show(self.reckoner.reckon(stance))
        self._survey()

    def _wants_calling(self, seat: int) -> bool:
        check = self.check
        against_villain = check.against is not None and self.table.content.cards[check.against].type == "villain"
        crucial = against_villain or check.purpose == "close"
        wish, is_bot = self.table.setting(seat, "aid"), self.table.seating.is_bot
        # A bot calls for aid itself when a boon is worth it.
        if wish == "in_need" and check.purpose == "acquire" and is_bot(check.seat) and not is_bot(seat):
            return False
        return check.pool.odds < (1.0 if crucial else CALLED_UNDER[wish])

    def _call(self, seats: list[int]) -> Rule[None]:
        """SS-063: all are asked at once, and each is done when she passes or has nothing left to play."""
        check = self.check
        if seats:
            party.tell(self.table, "called", "SS-063", check.seat, seats=seats)
        self._asked.update(seats)
        check.deciding = list(seats)
        while check.deciding:
            check.deciding = [seat for seat in check.deciding if self._legal.get(seat)]
            if check.deciding:
                answer = yield from self.table.ask(*(self._helper_prompt(seat, "aid") for seat in check.deciding))
                if answer.option.verb == "pass":
                    check.deciding.remove(answer.seat)
                else:
                    self._adopt(answer.option)

    # What may be staged

    def _survey(self) -> None:
        """What is legal changes only with the stance."""
        table, reckoner, stance = self.table, self.reckoner, self.stance
        self._offered, self._meanings, self._refusals = {}, {}, {}
        span = replace(self.span, types=[*self.span.types], powers=[*self.span.powers], revealed=[*self.span.revealed])
        hands = {hero.seat: hero.hand for hero in table.state.living}
        for use in stance.staged:
            offers.count_in(table, span, use)
            hands[use.actor] = offers.without(hands[use.actor], offers.cards_spent(use))
        legal: dict[int, list[Use]] = {use.actor: [] for use in stance.staged}
        reasons = {use: self._bars_setter(use, span) for use in self._candidates if use.power.when == "set_skill"}
        reckoner.reckon(stance)
        for use in self._candidates:
            reason = reasons[use] if use in reasons else reckoner.limits.obstacle(use, span)
            reason = reason or ("never" if standing.answer(table.state, use) == "never" else None)
            plays = [] if reason else reckoner.limits.plays(use, hands[use.actor])
            if plays:
                legal.setdefault(use.actor, []).extend(offers.bind(use, play) for play in plays)
            else:
                self._refusals[use.actor, use.source, use.key] = reason or "cost"
        self._legal = legal
        self._follow_standing_answers()

    def _follow_standing_answers(self) -> None:
        for use in (use for uses in self._legal.values() for use in uses):
            if standing.applies_itself(self.table.state, use) and use.play not in self._staged_for_her:
                self._staged_for_her.update(each.play for each in self._legal[use.actor] if _same_power(each, use))
                self._take(self._with(use))
                return

    def _with(self, use: Use) -> Stance:
        return Stance(self.stance.way, self.stance.skill, (*self.stance.staged, use))

    def _bars_setter(self, use: Use, span: Span) -> str | None:
        """SS-061: at most one card or power sets the skill."""
        if not any(self.reckoner.suits(use, way) for way in range(len(self.check.ways))):
            return "not_now"
        return "skill_set" if self.stance.setter else self.reckoner.limits.obstacle(use, span)

    def _offer(self, option: Option, stance: Stance, pool: Pool) -> Option:
        self._meanings[option] = stance
        return option.with_odds(pool.odds)

    def _options(self, seat: int) -> list[Option]:
        if seat not in self._offered:
            options = (*self._plays(self._legal.get(seat, [])), *self._retractions(seat))
            self._offered[seat] = list({option.id: option for option in options}.values())
        return list(self._offered[seat])

    def _once_for_all(self, seat: int) -> list[Option]:
        if self.table.seating.is_bot(seat):
            return []
        options = standing.options(self.table.state, self._legal.get(seat, []))
        self._standing |= options
        return list(options)

    def _plays(self, uses: list[Use]) -> Iterator[Option]:
        for use in uses:
            stance = self._with(use)
            if use.power.when == "set_skill":
                yield self._offer(offers.option_for(use), *self.reckoner.best(stance.staged, self.span))
            else:
                yield self._offer(offers.option_for(use), stance, self.reckoner.reckon(stance))

    def _retractions(self, seat: int) -> Iterator[Option]:
        reckoner = self.reckoner
        for use in self.stance.staged:
            if use.actor == seat:
                option = offers.option_for(use, "retract", "option.retract")
                rest = tuple(other for other in self.stance.staged if other is not use)
                if use is self.stance.setter:
                    yield self._offer(option, *reckoner.best(rest, self.span))
                else:
                    stance = reckoner.pruned(self.stance._replace(staged=rest), self.span)
                    yield self._offer(option, stance, reckoner.reckon(stance))

    def _skills(self) -> Iterator[Option]:
        for stance in list(self.reckoner.stances(self.stance.staged)):
            if stance[:2] != self.stance[:2] and stance.skill:
                pruned = self.reckoner.pruned(stance, self.span)
                pool = self.reckoner.reckon(pruned)
                dice = dice_text([die.sides for die in pool.dice], pool.modifier)
                option = Option("skill", way=stance.way, skill=stance.skill).at(skill=stance.skill)
                yield self._offer(option.showing(dice=dice, difficulty=pool.difficulty), pruned, pool)

    # Prompts

    def _params(self) -> dict[str, object]:
        check = self.check
        about = Message(f"purpose.{check.purpose}", {"name": labels.name_of(check.source)})
        named = party.named(self.table.state, check.seat)
        return {**named, "purpose": check.purpose, "against": check.against, "about": about}

    def _roller_prompt(self, unasked: list[int]) -> Prompt:
        table, check = self.table, self.check
        pool, is_person = check.pool, not table.seating.is_bot(check.seat)
        dice = dice_text([die.sides for die in pool.dice], pool.modifier)
        options = [Option("roll").showing(dice=dice, difficulty=pool.difficulty).with_odds(pool.odds)]
        options += [Option("call").showing(seats=unasked)] if unasked else []
        options += [*self._options(check.seat), *self._skills()]
        options += [Option("decline")] if check.purpose == "acquire" else []
        options += self._once_for_all(check.seat)
        return Prompt(
            check.seat,
            "check",
            options,
            self._params(),
            default=[self._advice(options, "roll")],
            barred=self._barred(check.seat),
            always_ask=is_person,
        )

    def _helper_prompt(self, seat: int, kind: str) -> Prompt:
        options, barred = self._options(seat), self._barred(seat)
        if kind == "chip_in":
            return Prompt(seat, kind, options, self._params(), barred=barred, optional=True)
        options.append(Option("pass").with_odds(self.check.pool.odds))
        options += self._once_for_all(seat)
        return Prompt(seat, kind, options, self._params(), default=[self._advice(options, "pass")], barred=barred)

    def _barred(self, seat: int) -> list[Barred]:
        if self.table.seating.is_bot(seat):
            return []
        return offers.barred_for(self.table, seat, [*self._legal.get(seat, []), *self.stance.staged], self._refusals)

    def _advice(self, options: list[Option], otherwise: str) -> str:
        """What helps for nothing, else what helps much on a check that matters."""
        odds, ranked = self.check.pool.odds, []
        for option in options:
            if option.verb == "play" and option.odds is not None and option.odds > odds:
                price = offers.price(self.table, self._meanings[option].staged[-1])
                matters = self.check.purpose not in ("acquire", "recharge") and odds < GOOD_ODDS
                if not price or (matters and option.odds >= odds + WORTH_A_CARD):
                    ranked.append((not price, option.odds, -price, option.id))
        return max(ranked)[-1] if ranked else otherwise


def _same_power(one: Use, other: Use) -> bool:
    return standing.key(one) == standing.key(other)


def dice_text(dice: list[int], modifier: int) -> str:
    """`2d8+1d6+3`."""
    terms = "+".join(f"{dice.count(sides)}d{sides}" for sides in dict.fromkeys(dice))
    return f"{terms}{modifier:+}" if terms and modifier else terms or str(modifier)
