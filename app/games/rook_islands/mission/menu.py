"""What each seat may do in the players' turn, and why not."""

from app.engine import Barred, Message, Option, Prompt
from app.games.rook_islands import inventory
from app.games.rook_islands.growth import knacks
from app.games.rook_islands.mission import aiming, attacks, drafts, pickups, powers, reach, takedowns, trading
from app.games.rook_islands.mission.perks import max_hp, talent_with
from app.games.rook_islands.mission.scene import Scene, look
from app.games.rook_islands.mission.state import Hero, Limited, Run, Unit
from app.games.rook_islands.schema.effects import Ignite, Perk, RegainImpulse
from app.games.rook_islands.state import Table

SWITCHES: dict[str, tuple[Perk, ...]] = {
    "lucky_bullet": ("lucky_bullet",),
    "sweet_spot": ("sweet_spot",),
    "double_strike": ("double_strike",),
    "overload": ("spread_overload", "auto_overload"),
    "sneak": ("sneak",),
    "vanish": ("vanish",),
}
OPEN_MP = 1


def played_unit(run: Run, hero: Hero) -> Unit:
    """RI-022: the character, or the ally that its seat has selected."""
    ally = run.unit(hero.commands) if hero.commands else None
    return ally if ally and ally.standing else hero


def at_supply(scene: Scene, unit: Unit) -> bool:
    marks = scene.terrain.layout.marks
    return any(marks.get(spot) == "supply" for spot in (unit.hex, *scene.terrain.around(unit.hex)))


class Menus:
    """The seats' prompts, which share one look at the position."""

    def __init__(self, table: Table) -> None:
        self.table, self.scene = table, look(table)

    def prompt(self, seat: int) -> Prompt:
        hero = self.scene.run.hero(seat)
        unit = played_unit(self.scene.run, hero)
        return drafts.prompt(self.scene, hero, unit) or _Menu(self.table, self.scene, hero, unit).prompt()

    def asides(self) -> list[Prompt]:
        """Offers of a trade, and what is left to a seat whose character is down or gone."""
        found = trading.offer_prompts(self.table, self.scene)
        for hero in self.scene.run.heroes:
            if not hero.standing and (prompt := self.prompt(hero.seat)).options:
                prompt.optional = True
                prompt.offer = any(option.verb == "second_wind" for option in prompt.options)
                found.append(prompt)
        return found


class _Menu:
    def __init__(self, table: Table, scene: Scene, hero: Hero, unit: Unit) -> None:
        self.table, self.scene, self.content, self.hero, self.unit = table, scene, scene.content, hero, unit
        self.options: list[Option] = []
        self.barred: list[Barred] = []

    def prompt(self) -> Prompt:
        hero, unit = self.hero, self.unit
        if unit.standing:
            self._moves()
            self._attacks()
        if unit is hero and hero.standing:
            self._limited_actions()
            self._powers()
            self._surroundings()
        if hero.status == "down" and not hero.just_fell and self.scene.perks(hero).get("second_wind"):
            self.options.append(Option("second_wind"))
        for other in (hero, *self.scene.run.others):
            if other.played and other.standing and other is not unit:
                self.options.append(Option("command", unit=other.id).at(unit=other.id))
        if hero.standing:
            self.options.append(Option("done"))
        return Prompt(hero.seat, "act", self.options, {"unit": unit.id}, barred=self.barred)

    def _offer(self, verb: str, options: list[Option], otherwise: str, *, limited: Limited | None = None) -> None:
        """RI-015."""
        spent = limited in self.hero.used
        if options and not spent:
            self.options += options
        else:
            reason = Message("barred.spent" if spent else f"barred.{otherwise}")
            self.barred.append(Barred(Message(f"option.{verb}.barred"), reason, {"action": verb}))

    def _moves(self) -> None:
        unit, options = self.unit, []
        if unit.mp and not unit.blocked:
            options = list(reach.reach_of(self.table, self.scene, unit).options.values())
        otherwise = "blocked" if unit.blocked else "hemmed_in" if unit.mp else "no_mp"
        self._offer("move", options + [Option("plan")] * bool(options), otherwise)

    def _attacks(self) -> None:
        scene, unit = self.scene, self.unit
        foes, everything = aiming.foes_of(scene, unit), aiming.likely_targets(scene, unit)
        for arm in scene.arms(unit):
            for mode in aiming.modes_of(scene, arm):
                aimer = aiming.Aimer(scene, unit, arm, mode)
                if reason := attacks.why_not(aimer):
                    label = Message("option.attack.barred", {"card": arm.card})
                    self.barred.append(Barred(label, reason, {"weapon": arm.id}))
                    break
                spots = everything if mode == "single" else foes
                if any(isinstance(effect, Ignite) for effect in aimer.on_hit):
                    spots = spots + self._unburnt_crops(spots)
                self.options += [shot.option() for shot in aimer.shots(spots)]
                self.options.append(Option("aim", weapon=arm.id, mode=mode).showing(card=arm.card))

    def _unburnt_crops(self, but: list[str]) -> list[str]:
        crops, fire = self.scene.terrain.grid.crops, self.scene.run.board.fire
        return [spot for spot in crops if spot not in fire and spot not in but and spot not in self.scene.standing]

    def _limited_actions(self) -> None:
        scene, content, hero = self.scene, self.content, self.hero
        attacked = "attack" in hero.used
        swap = [Option("swap")] * (not attacked and any(not arm.printed for arm in hero.kit.weapons))
        self._offer("swap", swap, "attacked" if attacked else "no_weapon", limited="swap")

        reloadable = ("freely", "at_supply") if at_supply(scene, hero) else ("freely",)
        short = [arm for arm in hero.kit.hands if arm.rounds != inventory.capacity(content, arm)]
        can_reload = not attacked and any(content.weapons[arm.card].reload in reloadable for arm in short)
        otherwise = "attacked" if attacked else "no_refill" if short else "full"
        self._offer("reload", [Option("reload")] * can_reload, otherwise, limited="reload")

        prey = [takedown.option() for takedown in takedowns.possible(scene, hero)]
        self._offer("takedown", prey, "no_prey", limited="takedown")

        near = [scene.standing.get(spot) for spot in (hero.hex, *scene.terrain.around(hero.hex))]
        patients = [
            Option("bandage", target=each.id).at(unit=each.id)
            for each in near
            if each and each.side != "enemy" and hero.bandages and _ailing(scene, each)
        ]
        self._offer("bandage", patients, "nobody_hurt" if hero.bandages else "no_bandage", limited="bandage")

        if any(offer.by == hero.id for offer in scene.run.offers):
            self.options.append(Option("withdraw"))
        else:
            partners = [Option("trade", unit=each.id).at(unit=each.id) for each in trading.partners(scene, hero)]
            self._offer("trade", partners, "nobody_near", limited="trade")

    def _powers(self) -> None:
        scene, content, hero = self.scene, self.content, self.hero
        carried = list(dict.fromkeys(hero.kit.items))
        items = [
            Option("item", card=card).showing(aimed=bool(content.items[card].aim))
            for card in carried
            if powers.usable(scene, hero, content.items[card])
        ]
        self._offer("item", items, "no_target" if carried else "no_item", limited="item")
        if inventory.bag_is_full(content, hero.kit):
            self.options += [Option("discard", card=card) for card in carried]

        power = content.characters[hero.id].impulse
        ready = hero.impulse and powers.usable(scene, hero, power)
        impulse = [Option("impulse").showing(unit=hero.id, aimed=bool(power.aim))] * ready
        self._offer("impulse", impulse, "no_target" if hero.impulse else "impulse_spent")

        for talent in hero.talents:
            effects = [effect for knack in knacks(content, talent, hero.madness) for effect in knack.effects]
            idle = hero.impulse and all(isinstance(effect, RegainImpulse) for effect in effects)
            if effects and not idle and talent not in hero.spent:
                self.options.append(Option("talent", talent=talent))
        perks = scene.perks(hero)
        for switch, words in SWITCHES.items() if perks else ():
            word = next(filter(perks.get, words), None)
            if word and not (switch == "vanish" and "attack" in hero.used):
                talent_id = talent_with(content, hero, word)
                self.options.append(Option("switch", name=switch).showing(on=switch in hero.switches, talent=talent_id))

    def _surroundings(self) -> None:
        """RI-031, RI-127, RI-140."""
        scene, hero = self.scene, self.hero
        if pickups.within_grasp(scene.state, self.content, hero):
            self.options.append(Option("pick_up"))
        for spot in scene.terrain.around(hero.hex) if hero.mp >= OPEN_MP else ():
            tile = scene.terrain.tiles.get(spot)
            if tile == "door" or (tile == "cage" and scene.run.on(spot)):
                self.options.append(Option("open", hex=spot).showing(tile=tile).at(hex=spot))


def _ailing(scene: Scene, unit: Unit) -> bool:
    return unit.hp < max_hp(scene.content, unit) or unit.bleeding or unit.blocked or unit.block_next
