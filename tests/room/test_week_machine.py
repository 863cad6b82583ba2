"""Random weeks: acts by all roles from fresh and stale pages, commands, clock jumps, restarts and commits cut short.

What must hold is worked out here from the war's files and the answers to the posts, and not from the room's model.
"""

import datetime as dt
from collections import Counter
from random import Random

import pytest
from lxml import html

from squadwar.room.access import set_sealed
from squadwar.room.clock import advance
from squadwar.room.gm_actions import ACTIONS
from squadwar.store import transaction
from squadwar.store.builds import valid_build
from squadwar.store.folder import open_campaign
from squadwar.store.seals import seal_numbers
from tests.room.support import Question, Room, upload, words
from tests.support import codes, files_of, invoke, load

MOVES = 80
ROLES = ["gm", "gm", "gm", "host", "host", "red-commander", "blue-commander", "red-commander", "blue-commander"]
ONWARDS = ("orders", "acts/build", "log", "acts/resolve", "accept", "answer")
MINUTE, HOUR, DAY = dt.timedelta(minutes=1), dt.timedelta(hours=1), dt.timedelta(days=1)


class Page:
    """A tab, with its forms and with the results that were on disk when it was drawn."""

    def __init__(self, week, role):
        self.role, self.results = role, week.results()
        response = week.room[role].get()
        assert response.status_code == 200, words(response)
        self.tree = html.fromstring(response.text)
        self.fields = {name: self.values(name)[0] for name in ("form_token", "frame", "shown")}
        actions = {form.action.split("/", 3)[3] for form in self.tree.forms}
        self.paths = sorted(path for path in actions if path.startswith("acts/") or path in (*ONWARDS, "resume"))

    def values(self, name):
        return self.tree.xpath(f"//*[@name='{name}']/@value")


class Week:
    def __init__(self, war, seed, is_sealed, clock, monkeypatch):
        self.war, self.random, self.is_sealed = war, Random(seed), is_sealed
        self.clock, self.monkeypatch, self.now = clock, monkeypatch, dt.datetime(2027, 3, 1, 20)
        self.seen, self.pages, self.by_command = Counter(), {}, {1}
        self.host_has, self.shut_in_frame, self.openings = None, None, 0
        self.last_step_at = self.now
        clock(self.now)
        war("rule", "setting", "last_frame", "99", "--reason", "a long war")
        self.by_command.add(2)
        self.room = Room(war.root)
        set_sealed(self.room.room, is_sealed)

    # What is on disk.

    def frame(self):
        return int(self.war.frame().name)

    def seals(self):
        return len(seal_numbers(self.war.root))

    def results(self):
        path = self.war.frame() / "results.yaml"
        return path.read_bytes() if path.exists() else None

    def missions(self):
        with open_campaign(self.war.root) as campaign:
            built = valid_build(campaign.current())
        return built[0].names if built else []

    def proposals(self, frame):
        return self.room.room.folder.week(frame).proposals

    # What people type.

    def _ruling(self, side):
        pool, place = self.random.choice(
            [("La-5FN", "ash"), ("tanks", "ash"), ("tanks", "bridge:7"), ("tanks", "ashh")]
        )
        return {
            "place": place,
            "pool": pool,
            "town": "birch",
            "bridge": "bridge:7",
            "number": self.random.choice("1119"),
            "object": self.random.choice(["0_Static", "r0100", "0_Statik"]),
            "minute": "5",
            "pilot": "g0100",
            "pilots": self.random.choice("345"),
            "key": "plane_limit",
            "value": self.random.choice(["30", "31", "many"]),
            "to": "",
            "reason": "at random",
            "side": side,
        }

    def _log(self):
        mission = self.host_has or (self.missions() or ["none"])[0]
        end = self.random.choice(["13:00:00", "13:00:00", "12:14:00", None])
        return self.war.log_text(
            f"12:{self.random.randint(10, 13)}:00 r0100 crashed at 1.0 2.0", mission=mission, end=end
        )

    def fields(self, page, path):
        side = page.role.partition("-")[0]
        if path == "orders":
            plan = invoke(
                "-C", self.war.root, "orders", "suggest", "--side", side, "--pilots", self.random.randint(1, 6)
            )
            return {"orders": plan.stdout}
        if path == "log":
            return {"log": self._log()}
        if path == "accept":
            return {"seal": (page.values("seal") or ["1"])[0]}
        if path == "answer":
            answer = "agree" if page.values("agree") and self.random.random() < 0.8 else "refuse"
            return {answer: self.random.choice(page.values(answer) or ["none"])}
        at = self.now + self.random.choice([HOUR, DAY, 9 * DAY])
        arranging = {"at": f"{at:%Y-%m-%dT%H:%M}", "zone": "Europe/Berlin", "days": self.random.choice("07")}
        return self._ruling(self.random.choice(["red", "blue"])) | arranging | {"kind": "coop"}

    # The moves.

    def _send(self, page, path, fields):
        files = {"log": upload(fields["log"])} if "log" in fields else {}
        return self.room[page.role].post(path, **page.fields | fields | files)

    def _answer(self, page, response):
        """Return the last response, and the codes of all that was asked."""
        asked = set()
        while response.status_code == 409 and self.random.random() < 0.8:
            asked |= codes(response.messages)
            response = Question(self.room[page.role], response).send()
        return response, asked

    def _next_up(self):
        """Who can bring the frame nearer its end, and how. At times a ruling comes while the host has a mission."""
        commander = self.random.choice(["red-commander", "blue-commander"])
        waiting = [one for one in self.proposals(self.frame()) if one.is_unsettled]
        if waiting and self.random.random() < (0.7 if self.results() else 0.25):
            return "blue-commander" if "red" in waiting[0].agreed else "red-commander", "answer"
        if self.results():
            return (commander, "accept") if self.is_sealed else ("gm", "acts/resolve")
        if self.missions():
            if self.host_has not in self.missions():
                self.download()
            return ("gm", "acts/turnout") if self.random.random() < 0.3 else ("host", "log")
        for side in ("red", "blue"):
            if not (self.war.frame() / "orders" / f"{side}.yaml").exists():
                return f"{side}-commander", "orders"
        builds = self.random.random() < (0.4 if self.shut_in_frame else 0.8)
        return ("gm", "acts/build") if builds and not self.is_sealed else (commander, "orders")

    def _some_page_and_path(self):
        luck = self.random.random()
        role, path = self._next_up() if luck < 0.65 else (self.random.choice(ROLES), None)
        if role not in self.pages or self.random.random() < 0.75:
            self.pages[role] = Page(self, role)
        page, anything = self.pages[role], [*ONWARDS, *(f"acts/{name}" for name in ACTIONS)]
        return page, path or self.random.choice(page.paths if page.paths and luck < 0.95 else anything)

    def post(self):
        had_one = self.host_has in self.missions()
        self._post(*self._some_page_and_path())
        if had_one and self.host_has not in self.missions() and self.shut_in_frame == self.frame():
            self._post(Page(self, "red-commander"), "orders")  # he may have seen the void mission

    def _post(self, page, path):
        fields = self.fields(page, path) if path != "orders" or "commander" in page.role else {}
        before, frame, results = files_of(self.war.root), self.frame(), self.results()
        could_fly = not results and self.host_has in self.missions()
        response, asked = self._answer(page, self._send(page, path, fields))
        said = codes(response.messages)
        assert response.status_code in (200, 400, 403, 409), (path, words(response))
        self.seen.update([*asked, *said, *([path] if response.status_code == 200 else [])])
        if response.status_code != 200:
            assert "room.agreed_but_fails" in said or files_of(self.war.root) == before, f"{path} was refused"
            return
        if path in ("acts/resolve", "accept"):
            assert page.results == results, "a log was taken that the page did not show"
        if path == "orders" and self.shut_in_frame == frame:
            self.openings -= 1
            assert self.openings >= 0, "orders came in after the host had a mission"
        if path == "acts/reopen":
            self.openings += 1
        if could_fly and self.host_has not in self.missions():
            assert "room.voids_hosts_mission" in asked, f"{path} voided the host's mission unasked"
            assert "room.mission_is_void" in self.room["host"].sees()
        self._post_again(page, path, fields | {"sure": list(asked)})

    def _post_again(self, page, path, fields):
        before = files_of(self.war.root)
        self._send(page, path, fields)
        assert files_of(self.war.root) == before, f"{path} acted twice"

    def dispute(self):
        """A proposal that nobody answers in the time to object."""
        self._post(Page(self, "blue-commander"), "acts/skip")
        self.jump(11 * MINUTE)

    def overtake(self):
        """Another log comes in while the GM reads the first."""
        page = Page(self, "gm")
        self._post(Page(self, "host"), "log")
        self._post(page, "acts/resolve")

    def make_void(self):
        """The GM changes the frame while the host has its mission, and a commander tries to file anew."""
        self.download()
        for _ in range(5):  # he may answer no
            if self.host_has in self.missions():
                self._post(Page(self, "gm"), "acts/turnout")
        self._post(Page(self, "red-commander"), "orders")

    def download(self):
        response = self.room["host"].get("mission.zip")
        if response.status_code == 200:
            self.host_has = response.headers["Content-Disposition"].split('"')[1].removesuffix(".zip")
            assert self.host_has in self.missions() and "room.mission_is_void" not in self.room["host"].sees()
            self.shut_in_frame = self.frame()

    def command(self):
        before = self.seals()
        words = self.random.choice([["rule", "skip", "--reason", "typed"], ["orders", "default", "--side", "red"]])
        invoke("-C", self.war.root, *words)
        self.by_command |= set(range(before + 1, self.seals() + 1))

    def jump(self, by=None):
        self.now += by or self.random.choice([MINUTE, 11 * MINUTE, 13 * HOUR, 25 * HOUR, 8 * DAY])
        self.clock(self.now)

    def restart(self):
        self.room = Room(self.war.root)

    def power_cut(self):
        """Just after the moment of a commit, with none of its files in place."""
        page, path = self._some_page_and_path()
        if path not in ("orders", "acts/reopen"):  # these two are counted as they are posted
            with self.monkeypatch.context() as patch:
                patch.setattr(transaction, "recover", lambda root: 1 / 0)
                self.seen["cut"] += self._send(page, path, self.fields(page, path)).status_code == 500
        self.restart()
        self.room["public"].sees()

    def tick(self, frame, seals):
        """As the server does every few seconds. The arguments are as before the last move."""
        waiting = [one.id for one in self.proposals(frame) if one.is_unsettled]
        if self.seals() != seals:
            self.last_step_at = self.now
        had_log, seals, at = self.results(), self.seals(), self.frame()
        advance(self.room.room)
        if had_log and self.frame() > at and waiting:
            assert self.now >= self.last_step_at + DAY, "resolved over a proposal"
            assert {one.state for one in self.proposals(frame) if one.id in waiting} == {"lapsed"}
        if self.frame() != frame:
            self.shut_in_frame, self.openings = None, 0

    def check(self):
        page = self.room["public"].sees()
        if self.is_sealed and "Waiting for the orders" in page:
            assert "The deadline is" in page
        weeks = [load(path) for path in (self.war.root / "room").glob("week-*.yaml")]
        noted = {line["seals"] for week in weeks for line in week.get("record", [])}
        assert set(range(1, self.seals() + 1)) <= noted | self.by_command, "a step is missing from the record"

    def play(self, move):
        as_before = self.frame(), self.seals()
        move()
        self.tick(*as_before)
        self.check()


def _nobody_can_stall(week):
    """From here on both commanders and the host are silent."""
    frame = week.frame()
    for _ in range(2):
        week.play(lambda: week.jump(30 * DAY))
    assert week.frame() > frame or week.war.status()["winner"]


@pytest.mark.parametrize(("seed", "is_sealed"), [(1, False), (2, False), (3, True), (4, True)])
def test_random_weeks(war, clock, monkeypatch, seed, is_sealed):
    week = Week(war, seed, is_sealed, clock, monkeypatch)
    moves = {week.post: 70, week.download: 14, week.jump: 5, week.restart: 3, week.command: 3, week.power_cut: 6}
    at_the_first_log = [week.dispute if is_sealed else week.overtake]
    at_the_first_build = [] if is_sealed else [week.make_void]
    for move in week.random.choices(list(moves), list(moves.values()), k=MOVES):
        week.play(move)
        if week.results() and at_the_first_log:  # these are too rare to leave to chance
            week.play(at_the_first_log.pop())
        if at_the_first_build and week.missions() and not week.results():
            week.play(at_the_first_build.pop())
    assert week.frame() > 1 and week.seen["room.page_was_stale"] and week.seen["log"], "the weeks got somewhere"
    if is_sealed:
        _nobody_can_stall(week)
    else:
        assert week.seen["room.voids_hosts_mission"] and week.seen["room.closed_by_download"], "a mission became void"
    assert "Verified" in war("verify")
