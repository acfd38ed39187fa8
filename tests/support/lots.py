"""Games for the audit, each drawn by lot from its number: seats, options, and for some a campaign in progress."""

from functools import cache
from random import Random

import msgspec

from app.engine.bots import standard_bot
from app.engine.simulation import play_out
from app.games import GAMES
from tests.support.audit import AuditedGame

SHARES_OF_SENSIBLE_ANSWERS = (0.0, 0.0, 0.5, 0.9)
"""Random answers try what a bot never would; sensible ones reach the end of a story."""
ONE_IN_A_CAMPAIGN = 4
MOST_CAMPAIGN_ROOMS = 30


def audit_lot(game_id, number):
    """Play game `number` through the five checks, and return it."""
    game, chance = GAMES[game_id], Random(f"{game_id}-{number}")
    seats = chance.choice(game.seats)
    in_campaign = game.campaign and number % ONE_IN_A_CAMPAIGN == ONE_IN_A_CAMPAIGN - 1
    if in_campaign:
        state = game.campaign.new_state(game.content, chance.choice(_saves(game_id, seats)).copy())
    else:
        state = game.new_state(game.content, _options(game, seats, chance), seats)
    audited = AuditedGame(game, state, seats, f"lot-{number}")
    audited.play(sensible=chance.choice(SHARES_OF_SENSIBLE_ANSWERS))
    if in_campaign and audited.save:
        game.campaign.check(game.content, audited.save)
    return audited


def _options(game, seats, chance):
    while True:
        try:
            return game.read_options(_draw(game.options, chance), seats)
        except ValueError:
            continue


def _draw(options, chance):
    def value(kind):
        if isinstance(kind, msgspec.inspect.LiteralType):
            return chance.choice(kind.values)
        if isinstance(kind, msgspec.inspect.IntType):
            return chance.randint(kind.ge, kind.le)
        return chance.random() < 0.5

    return {field.name: value(field.type) for field in msgspec.inspect.type_info(options).fields}


@cache
def _saves(game_id, seats):
    """The save before each chapter of one campaign of standard bots, as far as they get."""
    game = GAMES[game_id]
    campaign = game.campaign
    options = msgspec.convert(_draw(campaign.options, Random(seats)), campaign.options)
    save, saves = campaign.begin(game.content, options, seats), {}
    for room in range(MOST_CAMPAIGN_ROOMS):
        if save.outcome:
            break
        saves.setdefault(save.chapter, save)
        state = campaign.new_state(game.content, save.copy())
        save = play_out(game, state, seats, f"saves-{room}", standard_bot).save or save
    return list(saves.values())
