import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace

from app.rooms import harbour as harbours
from app.rooms import right_of_way
from app.rooms.audience import Feed
from app.rooms.crew import sit
from app.settings import Settings
from app.store import people
from app.store.migrate import migrate
from app.store.opening import open_database
from app.store.rooms import find_room
from tests.support.toy import DIG


@asynccontextmanager
async def room_with_a_bot(url, folder, game=DIG, pace="instant"):
    database = open_database(Settings(DATABASE_URL=url))
    harbour = harbours.Harbour(database, {"dig": game})
    try:
        await migrate(database, folder)
        anne, _ = await people.add_player(database, "Anne")
        record = await harbour.create(anne, "dig", 2, {}, None, pace)
        room = await harbour.enter(record)
        await room.shuffle(anne, sit(anne, 0, "me"))
        await room.shuffle(anne, sit(anne, 1, "bot"))
        await room.start(anne)
        yield harbour, record, room, anne
    finally:
        await harbour.close()
        await database.close()


async def until_the_bot_is_done(room):
    async with asyncio.timeout(60):
        while room.in_use:  # noqa: ASYNC110 (a room has no event for this)
            await asyncio.sleep(0.01)


def test_an_idle_room_leaves_memory_unless_watched_and_comes_back_the_same(database_url, tmp_path, monkeypatch):
    async def scenario():
        async with room_with_a_bot(database_url, tmp_path) as (harbour, record, room, anne):
            await until_the_bot_is_done(room)
            await harbour.make_round()
            assert harbour.rooms

            monkeypatch.setattr(harbours, "IDLE_SECONDS", -1)
            room.attach(feed := Feed(None, "build"))
            await harbour.make_round()
            assert harbour.rooms
            room.detach(feed)
            await harbour.make_round()
            assert not harbour.rooms

            assert (await harbour.enter(record)).scene.state(anne.id) == room.scene.state(anne.id)

    asyncio.run(scenario())


def test_a_bot_that_fails_or_runs_into_a_faulty_rule_still_moves(tmp_path):
    def broken(*_):
        raise ZeroDivisionError

    async def scenario(bot):
        url = f"sqlite:///{tmp_path}/{id(bot)}.sqlite3"
        async with room_with_a_bot(url, tmp_path, replace(DIG, bot=bot)) as (_, _, room, _):
            await until_the_bot_is_done(room)
            assert room.scene.seq > 3

    for bot in (broken, lambda *_: ["no such option"], lambda *_: ["crash"]):
        asyncio.run(scenario(bot))


def test_only_the_latest_idle_rooms_stay_in_memory(tmp_path, monkeypatch):
    async def scenario():
        async with room_with_a_bot(f"sqlite:///{tmp_path}/db.sqlite3", tmp_path) as (harbour, _, room, anne):
            await until_the_bot_is_done(room)
            later = [await harbour.enter(await harbour.create(anne, "dig", 1, {}, None, "instant")) for _ in range(3)]
            room.attach(Feed(None, "build"))
            monkeypatch.setattr(harbours, "MOST_IDLE_ROOMS", 2)
            await harbour.make_round()
            assert list(harbour.rooms.values()) == [room, *later[1:]]

    asyncio.run(scenario())


def test_instant_bots_at_an_empty_table_give_way_to_people_but_not_for_ever(tmp_path, monkeypatch):
    async def scenario():
        async with room_with_a_bot(f"sqlite:///{tmp_path}/db.sqlite3", tmp_path) as (harbour, _, room, anne):
            await until_the_bot_is_done(room)
            monkeypatch.setattr(right_of_way, "LULL_SECONDS", 3600)
            monkeypatch.setattr(right_of_way, "PATIENCE_SECONDS", 3600)
            await room.move(anne, room.scene.state(anne.id)["prompts"][0]["id"], ["raid"], "key")

            empty = await harbour.enter(await harbour.create(anne, "dig", 1, {}, None, "instant"))
            await empty.shuffle(anne, sit(anne, 0, "bot"))
            started = await empty.start(anne)
            await until_the_bot_is_done(room)
            await asyncio.sleep(0.1)
            assert room.scene.state(anne.id)["waiting"] == [0], "the bot at Anne's own table has parried"
            assert empty.scene.seq == started

            harbour.forget(empty.id)
            monkeypatch.setattr(right_of_way, "PATIENCE_SECONDS", 0.001)
            empty = await harbour.enter(await find_room(harbour.database, empty.id))
            await until_the_bot_is_done(empty)
            assert empty.scene.state(None)["status"] == "finished"

    asyncio.run(scenario())
