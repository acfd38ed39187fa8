"""A plan for the turn, and how good things would look if the turn ended there."""

from msgspec import Struct

from app.games.dead_men.bot import weights
from app.games.dead_men.bot.chart import Chart
from app.games.dead_men.bot.dangers import Dangers
from app.games.dead_men.bot.duel import cost_to_beat
from app.games.dead_men.bot.goals import Prize, must_hunt, prizes_for, treasures_to_fetch
from app.games.dead_men.bot.kit import Kit, kit_of
from app.games.dead_men.content import Content
from app.games.dead_men.fatigue import DEADLY_FATIGUE, too_hot_from
from app.games.dead_men.fire import EXPLODING_FIRE
from app.games.dead_men.view import View

Move = tuple[str | int, ...]
"""A verb and what it is aimed at."""

TOO_HOT = [too_hot_from(fatigue) for fatigue in range(DEADLY_FATIGUE)]


class Plan(Struct, gc=False):
    """Some moves, with the pirate and the ship as they would leave them."""

    moves: tuple[Move, ...]
    gain: float
    """What the moves have done for the crew."""
    tokens: int
    room: int
    fatigue: int
    track: int
    cutlasses: int
    grogs: tuple[int, ...]
    looting: bool
    item: str
    kit: Kit
    used: tuple[str, ...]
    fire: tuple[int, ...]
    deckhands: tuple[int, ...]
    prizes: tuple[Prize, ...]
    finds: tuple[tuple[int, int], ...]
    """Cutlasses and grogs lying about, as a room and a grog's value (0 for a cutlass)."""
    cleared: tuple[int, ...] = ()
    """Rooms whose enemies he has dealt with."""
    delivers: bool = False
    over: bool = False
    """He has left the ship, or met an enemy that he will probably not get past."""


class Outlook:
    """One pirate's reading of the table."""

    def __init__(self, view: View, content: Content, seat: int) -> None:
        self.view, self.content = view, content
        self.pirate = view.pirates[seat]
        self.chart = chart = Chart(view)
        self.prizes = prizes_for(view, chart, seat)
        self.dangers = Dangers(view, content, chart, self.prizes)
        self.tiredness = [weights.FATIGUE * f + weights.FATIGUE_SQUARED * f * f for f in range(DEADLY_FATIGUE)]
        self.battles_ahead = treasures_to_fetch(view) > self._has_treasure_at_hand() or must_hunt(view)
        self.station = self._stations()
        self.blast_death = weights.BLAST_DEATH * len(view.pirates) * self.dangers.death
        self.token_passed = self._token_passed()

    def _has_treasure_at_hand(self) -> bool:
        """It counts as fetched, or putting it down to free his hands would change his mind about the rest."""
        here = self.chart.position(self.pirate)
        return not self.pirate.looting and any(prize.room == here and not prize.strength for prize in self.prizes)

    def _token_passed(self) -> float:
        """What the next pirate would make of a token."""
        heir = self.view.pirates[(self.pirate.seat + 1) % len(self.view.pirates)]
        if heir.room is None and not self.battles_ahead:
            return 0.0
        return weights.TOKEN_PASSED + weights.PASSED_TO_FETCHER * any(
            prize.friend == heir.seat for prize in self.prizes
        )

    def _stations(self) -> list[float]:
        """How good each room is for a pirate with nothing to fetch: near trouble, or at the end near the boats."""
        if self.battles_ahead:
            return self.dangers.patrol(self.pirate.seat)
        treasures = self.view.treasures
        urge = weights.HOMEWARD if treasures.delivered >= treasures.needed else weights.HOMEWARD_EARLY
        return [-urge * distance for distance in self.chart.approach(self.chart.off)]

    def standing_still(self) -> Plan:
        pirate, chart = self.pirate, self.chart
        assert pirate.item is not None
        return Plan(
            moves=(),
            gain=0.0,
            tokens=pirate.actions + pirate.passed,
            room=chart.position(pirate),
            fatigue=pirate.fatigue,
            track=pirate.track,
            cutlasses=pirate.cutlasses,
            grogs=tuple(pirate.grogs),
            looting=pirate.looting,
            item=pirate.item,
            kit=kit_of(self.content, pirate.character, pirate.item),
            used=tuple(self.view.used_items),
            fire=chart.fire,
            deckhands=chart.deckhands,
            prizes=self.prizes,
            finds=tuple(
                (number, token.value)
                for number, room in enumerate(chart.rooms)
                for token in room.tokens
                if token.kind in ("cutlass", "grog")
            ),
        )

    def wins(self, plan: Plan) -> bool:
        """Whether it ends the game, with no battle on the way."""
        view = self.view
        return (
            plan.room == self.chart.off
            and not plan.cleared
            and view.treasures.delivered + plan.delivers >= view.treasures.needed
            and not must_hunt(view)
            and not any(friend.room for friend in view.pirates if friend is not self.pirate)
        )

    def worth(self, plan: Plan) -> float:
        """Leaving aside the tokens that are left, and the dangers of stopping where he stands."""
        worth = plan.gain - self.tiredness[plan.fatigue] + plan.kit.worth
        if self.battles_ahead:
            worth += weights.TRACK * plan.track
        if plan.looting:
            return worth + weights.QUEST
        pull = self.station[plan.room]
        for prize in plan.prizes:
            quest = weights.QUEST - weights.APPROACH * self.chart.approach(prize.room)[plan.room]
            if prize.friend is not None:
                quest -= weights.FRIEND_IS_CLOSER
            if quest > pull and prize.strength:
                quest -= cost_to_beat(prize.strength - plan.kit.bonus, plan.track)
            if quest > pull:
                pull = quest
        return worth + pull

    def stopping(self, plan: Plan) -> float:
        """What ending the turn here adds: the tokens that he passes on, less the dangers of his room."""
        worth = self.token_passed * min(plan.tokens, self.pirate.actions)
        fire = plan.fire[plan.room]
        if fire == EXPLODING_FIRE - 1 or (plan.fatigue == DEADLY_FATIGUE - 1 and plan.room != self.chart.off):
            worth -= self.blast_death
        return worth - weights.OVERHEATED * (fire >= TOO_HOT[plan.fatigue])
