"""What the bot makes of one prompt and of its seat's view."""

from collections.abc import Iterable
from functools import cached_property

from app.engine import Option, Prompt, Sight
from app.games.skull_tales.adventure.attacking import ATTACK_COST
from app.games.skull_tales.adventure.board import Board, board_for
from app.games.skull_tales.adventure.figure_view import CardView, CharacterView, EnemyView
from app.games.skull_tales.adventure.menu import DESTINY_BUYS
from app.games.skull_tales.adventure.places import locate
from app.games.skull_tales.adventure.state import PlacedTile, Square
from app.games.skull_tales.adventure.view import AdventureView, TurnView, WayView
from app.games.skull_tales.bot import weights
from app.games.skull_tales.bot.routes import Walks, walks_to, within
from app.games.skull_tales.content import Content

FigureView = CharacterView | EnemyView
STEPS = ("move", "climb", "jump", "disengage")
NOT_ALERT = frozenset(("stunned", "prone", "hidden"))


def life_left(figure: FigureView) -> int:
    return (figure.life if isinstance(figure, EnemyView) else figure.stats["life"]) - figure.damage


def in_peril(character: CharacterView) -> bool:
    return character.damage > 0 and life_left(character) <= weights.LAST_LIFE


def is_alert(enemy: EnemyView) -> bool:
    return NOT_ALERT.isdisjoint(enemy.states)


def pace_of(character: CharacterView) -> int:
    return character.stats["ap" if character.role == "pirate" else "move"]


def square_of(figure: FigureView) -> Square:
    assert figure.square is not None
    return figure.square


class Outlook:
    def __init__(self, sight: Sight, prompt: Prompt, content: Content) -> None:
        self.view: AdventureView = sight.public.adventure
        self.content = content
        self.chapter = content.chapters[sight.public.chapter]
        self.prompt = prompt
        self._secrets: dict[str, list[CardView]] = sight.private.cards
        self._offered: dict[str, list[Option]] = {}
        for option in prompt.options:
            self._offered.setdefault(option.verb, []).append(option)
        self.figures: dict[str, FigureView] = {each.id: each for each in self.view.characters}
        self.figures |= {each.id: each for each in self.view.enemies}

    def offered(self, *verbs: str) -> list[Option]:
        return [option for verb in verbs for option in self._offered.get(verb, ())]

    def keep_off(self, squares: frozenset[Square]) -> None:
        """Forget the options that end on one of these squares."""
        for verb in STEPS:
            self._offered[verb] = [each for each in self.offered(verb) if each["square"] not in squares]

    def keep_to(self, squares: frozenset[Square]) -> None:
        """Forget those that end anywhere else, or that only serve to."""
        for verb in STEPS:
            self._offered[verb] = [each for each in self.offered(verb) if each["square"] in squares]
        self._offered |= {verb: [] for verb in ("open", "explore", "run", "double_move")}

    # The story

    @cached_property
    def gauges(self) -> dict[str, int]:
        view = self.view
        shown = {"flag": view.flag, "compass": view.compass, "round": view.round, "party": view.party}
        shown |= {"pirates": view.pirates, "explored": len(view.tiles) - len(self.chapter.start_tiles)}
        shown["dry"] = sum(not tile.flooded for tile in view.tiles)
        return shown | {counter.id: counter.value for counter in view.counters}

    @cached_property
    def journal(self) -> frozenset[str]:
        return frozenset(episode.id for episode in self.view.journal)

    @cached_property
    def achieved(self) -> set[str]:
        return {each.id for each in self.view.objectives if each.achieved}

    @cached_property
    def quarry(self) -> set[str]:
        """The enemies that must be struck while they can be."""
        foes = {enemy.id: self.chapter.foes[enemy.foe] for enemy in self.view.enemies if enemy.foe}
        return {enemy for enemy, foe in foes.items() if foe.route or foe.harmed_only_if}

    # Who is who

    @cached_property
    def me(self) -> CharacterView:
        """The character that the prompt is about or, failing that, the seat's first."""
        named = self.figures.get(self.prompt.params.get("figure", ""))
        if isinstance(named, CharacterView):
            return named
        return next(each for each in self.view.characters if each.seat == self.prompt.seat)

    @cached_property
    def here(self) -> Square:
        return square_of(self.me)

    @cached_property
    def cards(self) -> dict[str, CardView]:
        return {card.id: card for card in (*self.me.cards, *self._secrets.get(self.me.id, ()))}

    @cached_property
    def standing(self) -> list[CharacterView]:
        """The conscious characters on the board, the zombie included."""
        return [each for each in self.view.characters if each.square and "ko" not in each.states]

    @cached_property
    def crew(self) -> list[CharacterView]:
        return [each for each in self.standing if each.role != "zombie"]

    @cached_property
    def fallen(self) -> list[CharacterView]:
        return [each for each in self.view.characters if each.square and "ko" in each.states]

    @cached_property
    def enemies(self) -> list[EnemyView]:
        """Those near enough to matter."""
        if not self.view.enemies:
            return []
        # Everyone's surroundings apart, since all but one stand where they stood at the last prompt.
        mover = self.prompt.params.get("figure")
        squares = [square_of(each) for each in sorted(self.standing, key=lambda each: each.id == mover)]
        return [
            enemy
            for enemy in self.view.enemies
            if any(enemy.square in within(self.chart, frozenset([at]), weights.BATTLEFIELD) for at in squares)
        ]

    def enemies_beside(self, square: Square) -> list[EnemyView]:
        around = self.board.adjacent[square]
        return [enemy for enemy in self.enemies if enemy.square in around]

    # The map

    @cached_property
    def tiles(self) -> dict[str, PlacedTile]:
        return {tile.id: tile.placed for tile in self.view.tiles}

    @cached_property
    def board(self) -> Board:
        return self._board("open")

    @cached_property
    def chart(self) -> Board:
        """The board with every door open that anyone can open."""
        return self._board("open", "closed")

    def _board(self, *passable: str) -> Board:
        doors = tuple(door.id for door in self.view.doors if door.state in passable)
        return board_for(self.content, tuple(self.tiles.values()), doors)

    def walks(self, goals: Iterable[Square]) -> Walks:
        return walks_to(self.chart, frozenset(goals))

    def place(self, name: str) -> frozenset[Square]:
        return locate(self.content, self.chapter, self.chart, name)

    @cached_property
    def ways_on(self) -> list[WayView]:
        """The exits that can be explored."""
        return [way for way in self.view.exits if way.pile]

    def around(self, squares: Iterable[Square]) -> frozenset[Square]:
        """Where one stands to reach any of these squares."""
        return frozenset(near for square in squares for near in (square, *self.chart.adjacent.get(square, ())))

    def vacant(self, squares: Iterable[Square]) -> frozenset[Square]:
        taken = {figure.square for figure in self.figures.values() if figure is not self.me}
        return frozenset(square for square in squares if square not in taken or self.chart.is_roof(square))

    # The turn in progress

    @cached_property
    def turn(self) -> TurnView:
        assert self.view.turn is not None
        return self.view.turn

    @cached_property
    def budget(self) -> int:
        """The AP left for anything but moving. An ally's action counts as an Attack's worth."""
        if self.turn.fated:
            return DESTINY_BUYS
        if self.me.role != "pirate":
            return self.turn.actions * ATTACK_COST
        return 0 if self.turn.running else self.turn.ap

    def price(self, option: Option) -> int:
        """What an option takes from the budget."""
        prices = {"ap": option["cost"], "action": ATTACK_COST, "move_action": ATTACK_COST, "destiny": DESTINY_BUYS}
        return int(prices.get(option["pay"], 0))

    @cached_property
    def stride(self) -> int:
        """How far it can still walk without starting to run."""
        if self.me.role == "pirate":
            return self.turn.ap
        can_start = any(option["pay"] == "move_action" for option in self.offered("move"))
        return self.turn.points + can_start * self.me.stats["move"]
