"""The standard bot. It reads cards from their effects, and keeps no memory between prompts."""

from collections.abc import Callable, Sequence

from app.engine import Option, Prompt, Sight
from app.games.skull_and_shackles.bot import answers, checking, turns
from app.games.skull_and_shackles.bot.outlook import Outlook
from app.games.skull_and_shackles.content import Content

JUDGEMENTS: dict[str, Callable[[Outlook], Option | list[Option]]] = {
    "chart": answers.scenario,
    "character": answers.character,
    "start": turns.destination,
    "location": turns.destination,
    "follow": turns.follow,
    "turn": turns.act,
    "close": turns.close,
    "guard": turns.close,
    "reset": turns.reset,
    "check": checking.roll,
    "aid": checking.aid,
    "who_rolls": checking.who_rolls,
    "react": answers.react,
    "damage": answers.cards,
    "cards": answers.cards,
    "pledge": answers.pledge,
    "pay": answers.pay,
    "may": answers.pay,
    "hero": answers.hero,
    "deck_to_examine": answers.deck_to_examine,
    "reorder": answers.reorder,
    "summon": answers.summon,
    "seize": answers.seize,
}
"""Any other prompt gets its default, which for feats, roles and rebuilds is the rules' own proposal."""


def answer(sight: Sight, prompt: Prompt, content: Content) -> Sequence[str]:
    if judge := JUDGEMENTS.get(prompt.kind):
        choice = judge(Outlook(sight, prompt, content))
        return [option.id for option in choice] if isinstance(choice, list) else [choice.id]
    if prompt.default is not None:
        return prompt.default
    return [option.id for option in prompt.options[: prompt.min]]
