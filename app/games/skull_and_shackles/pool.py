"""Adding up a check: its skill, traits, dice, modifiers and difficulty, for any set of plays."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from app.games.skull_and_shackles import conditions, offers, sources
from app.games.skull_and_shackles.moments import Moment, Spot, Use
from app.games.skull_and_shackles.odds import chance, chance_with_bonus
from app.games.skull_and_shackles.schema import effects as fx
from app.games.skull_and_shackles.schema.words import Condition, Roll, roll_of
from app.games.skull_and_shackles.sheets import skill_of
from app.games.skull_and_shackles.state import Bonus, Check, Die, Pool, Position, Span

COMBAT = "combat"
UNARMED = ("melee", "str")
POOL_WORDS = (
    fx.UseSkill,
    fx.UseDice,
    fx.Add,
    fx.AddDice,
    fx.ReplaceDie,
    fx.BlessingDie,
    fx.AddTrait,
    fx.Harder,
    fx.Easier,
    fx.Succeed,
)


class Stance(NamedTuple):
    """How a check is taken: one of its ways, the skill (none if a card names the dice), and the plays."""

    way: int
    skill: str | None
    staged: tuple[Use, ...] = ()

    @property
    def setter(self) -> Use | None:
        for use in self.staged:
            if use.power.when == "set_skill":
                return use
        return None


class Reckoner:
    """Tries out stances on a copy of a check. Nothing moves while plays are staged, so powers are looked up once."""

    def __init__(self, position: Position, check: Check, that: Spot | None) -> None:
        self.position = position
        self.trial = replace(check)
        self.moment = moment = Moment("modify_check", check.seat, that, check=self.trial)
        setting, modifying = (sources.in_force(position, moment, cue) for cue in ("set_skill", "modify_check"))
        self.in_force = setting + modifying
        self._musts = [use for use in self.in_force if use.power.mode == "must"]
        self._gains = sources.in_force(position, moment, fx.GainSkill)
        self._after_roll = [use for use in sources.in_force(position, moment, "after_roll") if use.power.mode == "must"]
        self.limits = offers.Limits(position)
        self.applied: list[Use] = []
        """The mandatory powers that counted in the last `reckon_afresh`."""
        self._pools: dict[tuple[object, ...], Pool] = {}
        self._forms: dict[tuple[object, ...], conditions.Form] = {}

    def candidates(self) -> list[Use]:
        position, moment = self.position, self.moment
        return offers.candidates(position, moment, "set_skill", self.in_force) + offers.candidates(
            position, moment, "modify_check", ()
        )

    def stances(self, staged: tuple[Use, ...]) -> Iterator[Stance]:
        """SS-057, SS-060, SS-061: any listed skill, or those of the one card that sets it."""
        setter = Stance(0, None, staged).setter
        for way, approach in enumerate(self.trial.ways):
            listed = UNARMED if approach.skill == COMBAT else (approach.skill,)
            if setter is None:
                yield from (Stance(way, skill, staged) for skill in listed)
            elif self.suits(setter, way):
                word = next(each for each in self._words(setter) if isinstance(each, fx.UseSkill | fx.UseDice))
                skills = word.skills if isinstance(word, fx.UseSkill) else (None,)
                yield from (Stance(way, skill, staged) for skill in skills)

    def suits(self, setter: Use, way: int) -> bool:
        """Whether a card may set the skill of this way. It leaves the trial on that way, with nothing staged."""
        skill = self.trial.ways[way].skill
        self.trial.staged = []
        self.trial.pool = Pool(combat=skill == COMBAT, traits=[] if skill == COMBAT else [skill])
        return conditions.applies(self.position, setter)

    def best(self, staged: tuple[Use, ...], span: Span) -> tuple[Stance, Pool]:
        """The skill with the best odds; at equal odds, the one that falls short by least."""
        stances = [self.pruned(stance, span) for stance in list(self.stances(staged))]
        return max(((stance, self.reckon(stance)) for stance in stances), key=lambda each: _merit(each[1]))

    def pruned(self, stance: Stance, span: Span) -> Stance:
        """Without the plays that no longer fit, once the skill has changed or another play was taken back."""
        if not stance.staged:
            return stance
        setter = stance.setter
        kept: tuple[Use, ...] = (setter,) if setter else ()
        for use in stance.staged:
            if use is not setter:
                self.reckon(Stance(stance.way, stance.skill, kept))
                kept += (use,) if self.limits.obstacle(use, span) is None else ()
        return Stance(stance.way, stance.skill, kept)

    def reckon(self, stance: Stance) -> Pool:
        """The trial is left in this stance, for conditions to read. Most stances come up many times in a check."""
        plays = [use.play for use in stance.staged if use.play]
        key = (stance.way, stance.skill, *plays, *[use.you for use in stance.staged])
        pool = self._pools.get(key)
        if pool is None:
            pool = self._pools[key] = self.reckon_afresh(stance)
        self.trial.way, self.trial.staged, self.trial.pool = stance.way, plays, pool
        return pool

    def reckon_afresh(self, stance: Stance) -> Pool:
        """SS-055."""
        position, trial = self.position, self.trial
        approach = trial.ways[stance.way]
        pool = trial.pool = Pool(stance.skill, approach.skill == COMBAT, base=approach.difficulty)
        trial.way, trial.staged = stance.way, [use.play for use in stance.staged if use.play]
        musts: list[Use] = []
        for use in stance.staged:
            if use.is_card_play and use.this:
                musts += sources.paragraphs(position, self.moment, "set_skill", use.this)
                musts += sources.paragraphs(position, self.moment, "modify_check", use.this)
        musts += self._musts
        die = self._take_skill(stance, musts)
        self.applied = [use for use in musts if self._counts(use)]
        uses = sorted([*stance.staged, *self.applied], key=lambda use: use.rank)
        words = [(word, use) for use in uses for word in self._words(use)]
        blessing_dice = {use.you: word.sides for word, use in words if isinstance(word, fx.BlessingDie)}
        for word, _ in words:
            if isinstance(word, fx.ReplaceDie) and stance.skill:
                sheet = position.state.sheets[trial.seat]
                die = word.die if isinstance(word.die, int) else skill_of(position.content, sheet, word.die)[0]
            elif isinstance(word, fx.UseDice):
                die = next(iter(roll_of(word.amount).dice), 0)
        if stance.skill:
            pool.dice.append(Die(die, f"skill:{stance.skill}", trial.seat))
        for word, use in words:
            is_blessing = use.is_card_play and offers.type_played(position, use) == "blessing"
            tally(position, pool, word, use, blessing_dice.get(use.you, die) if is_blessing else die)
        pool.dice.sort(key=lambda each: -each.sides)
        conclude(pool)
        self._foresee(pool)
        return pool

    def _foresee(self, pool: Pool) -> None:
        """The odds count a bonus that a high die brings by itself, and nothing that a player may choose."""
        for use in self._after_roll:
            match use.power.condition, use.power.do:
                case Condition(parts=(("die_at_least", int(high)),)), (fx.Add(amount),) if pool.odds < 1:
                    dice, needed = [die.sides for die in pool.dice], pool.difficulty - pool.modifier
                    pool.odds = chance_with_bonus(dice, needed, high, *conditions.amount_of(self.position, amount, use))

    def _take_skill(self, stance: Stance, musts: Sequence[Use]) -> int:
        """SS-061 to SS-063: gather the traits, which may grant the skill, and return the skill's die."""
        position, pool, seat, setter = self.position, self.trial.pool, self.trial.seat, stance.setter
        if setter and setter.is_card_play and setter.this:
            _add_traits(pool, position.content.cards[setter.this.card].traits)
        self._gather_traits(stance.staged)
        die = 0
        if stance.skill:
            die, plus, traits = self._form_of(stance.skill)
            _add_traits(pool, traits)
            if plus:
                pool.bonuses.append(Bonus(plus, f"skill:{stance.skill}", seat))
        self._gather_traits([use for use in musts if fx.AddTrait in use.power.words and self._counts(use)])
        return die

    def _form_of(self, skill: str) -> conditions.Form:
        granted = [use for use in self._gains if conditions.applies(self.position, use)]
        key = (skill, *granted)
        if key not in self._forms:
            gains = [word for use in granted for word in use.power.do if isinstance(word, fx.GainSkill)]
            self._forms[key] = conditions.best_form(self.position, self.trial.seat, skill, gains)
        return self._forms[key]

    def _gather_traits(self, uses: Sequence[Use]) -> None:
        for use in uses:
            if fx.AddTrait in use.power.words:
                for word in self._words(use):
                    if isinstance(word, fx.AddTrait):
                        tally(self.position, self.trial.pool, word, use, 0)

    def _counts(self, use: Use) -> bool:
        """SS-045: even a mandatory power adds no trait to which the card is immune."""
        immune = self.limits.immune
        if immune and any(isinstance(word, fx.AddTrait) and immune.intersection(word.all) for word in use.power.do):
            return False
        return conditions.applies(self.position, use)

    def _words(self, use: Use) -> Iterable[fx.Effect]:
        extra = use.power.extra
        effects = use.power.do + (extra.do if extra and use.play and use.play.extra else ())
        return self._unfold(effects, use) if fx.If in use.power.words else effects

    def _unfold(self, effects: fx.Effects, use: Use) -> Iterator[fx.Effect]:
        for effect in effects:
            if isinstance(effect, fx.If):
                holds = conditions.holds(self.position, effect.condition, use)
                yield from self._unfold(effect.then if holds else effect.otherwise, use)
            else:
                yield effect


def _merit(pool: Pool) -> tuple[float, float]:
    return pool.odds, sum(die.sides + 1 for die in pool.dice) / 2 + pool.modifier - pool.difficulty


def _add_traits(pool: Pool, traits: Sequence[str]) -> None:
    for trait in traits:
        if trait not in pool.traits:
            pool.traits.append(trait)


def tally(position: Position, pool: Pool, word: fx.Effect, use: Use, die: int) -> None:
    """Count one word in a pool. SS-065: an added die has the size `die`, and brings no modifier."""
    match word:
        case fx.UseSkill():
            _add(pool, conditions.amount_of(position, word.plus, use), use)
        case fx.Add() | fx.UseDice():
            _add(pool, conditions.amount_of(position, word.amount, use), use)
        case fx.AddDice() if die:
            _add(pool, Roll((die,) * word.count), use)
        case fx.AddTrait():
            chosen = [use.play.choice] if use.play and use.play.choice in word.one_of else word.one_of[:1]
            cards = position.content.cards
            of_paid = [trait for spot in use.paid for trait in cards[spot.card].traits] if word.of_paid else []
            for traits in (word.all, chosen, of_paid):
                _add_traits(pool, traits)
        case fx.Harder() | fx.Easier():
            if amount := conditions.fixed(position, word.amount, use):
                pool.changes.append(Bonus(amount if isinstance(word, fx.Harder) else -amount, use.source, use.you))
        case fx.Succeed() | fx.Defeat():
            pool.sure = True


def _add(pool: Pool, roll: Roll, use: Use) -> None:
    pool.dice += [Die(sides, use.source, use.you) for sides in roll.dice]
    if roll.plus:
        pool.bonuses.append(Bonus(roll.plus, use.source, use.you))


def conclude(pool: Pool) -> None:
    """SS-041: no total is below 0, so a difficulty of 0 cannot be missed."""
    pool.difficulty = max(0, pool.base + sum(change.amount for change in pool.changes))
    if pool.sure or pool.difficulty == 0:
        pool.odds = 1.0
    else:
        pool.odds = chance([die.sides for die in pool.dice], pool.difficulty - pool.modifier)
