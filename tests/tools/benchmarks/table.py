"""How soon a person's move is answered by `monsterrules serve`, alone and with 200 tables open."""

import asyncio
import json
import os
import time
from itertools import cycle, islice
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory

from websockets.asyncio.client import connect

from tests.web.hosts import command

TABLES, SECONDS, THINKING = 200, 60, (1.0, 5.0)
RIVALS = [None, "heuristic", "search", "expert"]  # None is a second person
KINDS = [(game, rival) for rival in RIVALS for game in ("pocket", "created")]


class Person:
    """Plays at random, and notes how long each move takes to be answered, and each bot to reply."""

    def __init__(self, socket, times):
        self.socket, self.times, self.update = socket, times, None

    async def hear(self):
        message = json.loads(await self.socket.recv())
        if page := message.get("page") or (message.get("answer") or {}).get("page"):
            self.update = page["update"]
        return message

    async def ask(self, ask, **request):
        await self.socket.send(json.dumps({"id": 1, "ask": ask, **request}))
        while "id" not in (message := await self.hear()):
            pass
        assert "answer" in message, message
        return message["answer"]

    async def play(self, rng, thinking, against_a_bot):
        while True:
            began, waited = time.perf_counter(), not self.update["choices"]
            while not (self.update["choices"] or self.update["view"]["outcome"]):
                await self.hear()
            if self.update["view"]["outcome"]:
                links = await self.ask("rematch", tokens=[])
                await self.ask("sit", token=next(filter(None, links["tokens"])))
                continue
            if waited and against_a_bot:
                self.times["bot"].append(time.perf_counter() - began)
            await asyncio.sleep(rng.uniform(*thinking))
            action, began = rng.choice(self.update["choices"])["action"], time.perf_counter()
            await self.ask("play", action=action, ticket=self.update["ticket"])
            self.times["move"].append(time.perf_counter() - began)


async def measure(url, kinds, seconds, thinking):
    times, rng, people = {"move": [], "bot": []}, Random(0), []

    async def arrive():
        # People come from ten addresses, since one address may open only so many games.
        client = f"127.0.0.{len(people) % 10 + 1}", 0
        socket = await connect(f"{url.replace('http', 'ws')}/socket", proxy=None, local_addr=client)
        person = Person(socket, times)
        await person.ask("lobby", tokens=[])  # as a page does, or it would be dropped as silent
        return person

    for game, rival in kinds:
        person, seats = await arrive(), [{"name": "Ann"}, {"name": "Bob", "bot": rival}]
        first, second = (await person.ask("open", game=game, seats=seats))["tokens"]
        people += [(person, first, rival)] + ([] if rival else [(await arrive(), second, None)])
    for person, token, _ in people:
        await person.ask("sit", token=token)
    tasks = [asyncio.create_task(person.play(rng, thinking, rival)) for person, _, rival in people]
    failed, playing = await asyncio.wait(tasks, timeout=seconds, return_when="FIRST_EXCEPTION")
    for task in playing:
        task.cancel()
    await asyncio.gather(*failed, *(person.socket.close() for person, *_ in people))
    return times


def latency():
    runs = {
        "one table": (KINDS[:1], 10, (0.05, 0.05)),
        f"{TABLES} tables": (list(islice(cycle(KINDS), TABLES)), SECONDS, THINKING),
    }
    slow = []
    for label, run in runs.items():
        with TemporaryDirectory() as folder, command("--games", folder) as url:
            times = asyncio.run(measure(url, *run))
        moves = quantiles(times["move"], n=100)
        slow.append(moves[94])
        print(
            f"  {label}: {len(times['move'])} moves, answered in {moves[49] * 1e3:.1f} ms "
            f"(median) and {moves[94] * 1e3:.1f} ms (95th percentile)"
        )
    bots = quantiles(times["bot"], n=100)
    print(f"  the 95th percentile is {slow[1] / slow[0]:.1f} times that of one table")
    print(
        f"  {len(times['bot'])} replies by bots on {os.cpu_count()} cores: median {bots[49]:.1f} s"
    )
