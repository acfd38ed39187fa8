"""The sea's rules text, generated from the data. Its phrases are `sea.text.*` templates."""

from collections.abc import Iterable
from typing import Any

from app.engine import Wording
from app.engine.phrasing import sentences, signed
from app.games.skull_tales.content import Content
from app.games.skull_tales.schema import voyage as sea
from app.games.skull_tales.schema.sea_gifts import SeaGift


class SeaScribe:
    """Words the sea's content in one language."""

    def __init__(self, content: Content, wording: Wording) -> None:
        self.content = content
        self.wording = wording
        self.language = wording.language

    def say(self, key: str, /, **params: Any) -> str:
        return self.wording.say(f"sea.text.{key}", **params)

    def gifts(self, gifts: Iterable[SeaGift]) -> list[str]:
        named = {**self.content.stations, **self.content.boarding_actions}
        return [
            self.say(
                f"gift.{gift.gift}",
                amount=gift.amount,
                signed=signed(gift.amount),
                on=[named[key].name[self.language] for key in gift.on],
                days=gift.days,
            )
            for gift in gifts
        ]

    def shot(self, shot: sea.Shot) -> str:
        return sentences(self.say(f"shot.{shot.does}", amount=shot.per_party))

    def weather(self, weather: sea.Weather) -> str:
        alike = weather.speed == weather.enemy_speed
        return sentences(
            self.say(f"weather.{'all' if alike else 'own'}", signed=signed(weather.speed)) if weather.speed else None,
            self.say("weather.enemy", signed=signed(weather.enemy_speed))
            if weather.enemy_speed and not alike
            else None,
            self.say("weather.sight", amount=weather.sight) if weather.sight else None,
            None if weather.boarding else self.say("weather.no_boarding"),
            self.say("weather.impacts", amount=weather.impacts) if weather.impacts else None,
        ) or sentences(self.say("nothing"))

    def station(self, station: sea.Station) -> str:
        return sentences(
            self.say(f"duty.{station.duty}"), self.say("duty.most", amount=station.most) if station.most else None
        )

    def boarding_action(self, action: sea.BoardingAction) -> str:
        return sentences(
            self.say(f"boarding.{action.does}", amount=action.amount),
            self.say(f"boarding.{'gain' if action.trust > 0 else 'lose'}", amount=abs(action.trust))
            if action.trust
            else None,
            self.say("boarding.once") if action.once_else else None,
        )

    def prize(self, prize: sea.Prize) -> str:
        parts = [self._goods(good, amount) for good, amount in prize.cargo.items()]
        parts += [self.wording.say("sea.some_cannons", amount=prize.cannons)] * bool(prize.cannons)
        parts += [self.wording.say("amount.coins", amount=prize.coins)] * bool(prize.coins)
        return self.wording.join(parts) or self.wording.say("nothing")

    def _goods(self, good: str, amount: int) -> str:
        return self.say("goods", amount=amount, good=self.content.goods[good].name[self.language])

    def effects(self, effects: Iterable[sea.AnySeaEffect]) -> str:
        """A headcount opens a sentence, or it would seem to belong to the branch before it."""
        said = "".join((". " if isinstance(each, sea.Headcount) else ", ") + self._effect(each) for each in effects)
        return said.lstrip(".,").strip() or self.say("nothing")

    def course(self, course: sea.Course) -> str:
        return self.effects((*course.cost, *course.effects))

    def _branches(self, **branches: sea.SeaEffects) -> str:
        return self.say("semicolon").join(
            self.say(key, effects=self.effects(effects)) for key, effects in branches.items() if effects
        )

    def _effect(self, effect: sea.AnySeaEffect) -> str:
        match effect:
            case sea.Change(what, by):
                return self.say(f"change.{what}.{'up' if by > 0 else 'down'}", amount=abs(by))
            case sea.Cargo(by, None):
                return self.say("cargo.any", amount=abs(by))
            case sea.Cargo(by, str(good)):
                return self.say("cargo", signed=signed(by), good=self.content.goods[good].name[self.language])
            case sea.Forecast(weather):
                return self.say("forecast", weather=self.content.weathers[weather].name[self.language])
            case sea.Sail(colours, distance, shown, ahead):
                return self.say("sail", colours=colours, distance=distance, shown=shown, ahead=ahead)
            case sea.Drift(squares):
                return self.say("drift.on" if squares > 0 else "drift.back", amount=abs(squares))
            case sea.Befall(who, what, by):
                return self.say(f"befall.{what}.{'up' if by > 0 else 'down'}", who=who, amount=abs(by))
            case sea.Trial(trait, difficulty, captain, passed, failed):
                outcomes = self._branches(passed=passed, failed=failed)
                return self.say("trial", trait=trait, difficulty=difficulty, captain=captain, outcomes=outcomes)
            case sea.Watch(station, kept, missed):
                name = self.content.stations[station].name[self.language]
                return self.say("watch", station=name, outcomes=self._branches(kept=kept, missed=missed))
            case sea.Headcount(pirates, effects):
                return self.say("headcount", amount=pirates, effects=self.effects(effects))
        assert isinstance(effect, sea.Dilemma)
        courses = [
            self.say("course", label=course.label[self.language], effects=self.course(course))
            for course in effect.between
        ]
        return self.say("dilemma", courses=self.say("semicolon").join(courses))
