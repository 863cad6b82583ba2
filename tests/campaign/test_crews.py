"""What a GM and the pilots are told of crews, repairs and the game's scoreboard. The logs are synthetic."""

import pytest

from squadwar.il2.scoreboard import SHOTS, Score, score_lines
from tests.campaign.test_upgrades import FIXTURES, unpack
from tests.room.support import Room, upload
from tests.support import edit, load, save

AT = "at 30000.0 20000.0"
SHOTS_FIRED = dict.fromkeys(SHOTS, 0) | {"Fire Bullets": 400, "Hit Bullets": 37}


def page(war, name, frame=1):
    return (war.frame(frame) / "reports" / f"{name}.html").read_text(encoding="utf-8")


@pytest.fixture
def log(built):
    """Otto cripples a plane that then crashes, which the game does not count. Yuri is a gunner."""
    otto, (il2, other) = built.named(kind="plane", type="Bf-109G-6")[0], built.named(kind="plane", type="IL-2M")
    lines = [f"12:00:00 {otto}(0) seat occupied by Otto {AT}", f"12:00:00 {il2}(1) seat occupied by <b>Yuri {AT}"]
    lines += [f"{other} damaged by {otto} {AT}", f"{other} crashed {AT}", f"{il2}(1) was killed {AT}"]
    scores = [
        Score("Otto", "In Flight", shots=SHOTS_FIRED),
        Score("<b>Yuri", "KIA", shots=SHOTS_FIRED | {"Hit Bullets": 9}),
    ]
    return built.log_text(*lines) + "".join(f"{line}\r\n" for line in score_lines(scores))


def test_import_shows_hits_and_warns_where_the_scoreboard_differs(built, log):
    told = built("import", built.write_log(log))
    assert "37 of 400 bullets" in told and "agrees with us on 1 pilot: <b>Yuri." in told
    assert "Warning: Otto's air kills: we count 1, the game's scoreboard 0. Why: he crippled a plane" in told
    assert "Yuri" in built("explain", "<b>yuri") and "(1) was killed" in built("explain", "<b>Yuri")
    built("resolve")
    assert "37 of 400" in page(built, "blue") and "37 of 400" in page(built, "blue-pilots")
    assert "37 of 400" not in page(built, "red") + page(built, "public") + page(built, "red-pilots")
    assert "&lt;b&gt;Yuri (IL-2M gunner): killed." in page(built, "red") and "Yuri" not in page(built, "blue")
    assert "Verified" in built("verify")


def test_in_the_room_a_difference_is_for_the_gm_and_not_the_host(built, log):
    room = Room(built.root)
    assert "Otto" not in room["host"].does("log", log=upload(log, "eventlog.lst"))
    assert "Otto's air kills" in room["gm"].sees() and "Otto" not in room["red-commander"].sees()


def test_a_callsign_that_the_gm_corrects_by_hand_is_believed(built, log):
    built("import", built.write_log(log))
    edit(built.frame() / "results.yaml", "pilot: Otto", "pilot: Karl")
    built("resolve", "--reason", "he used Otto's machine")
    assert '"Karl","blue",1,1,' in built("roster", "--csv") and "Otto" not in built("roster", "--csv")


def test_a_pilot_whom_the_gm_deletes_by_hand_has_no_sortie(built, log):
    built("import", built.write_log(log))
    results = built.results
    del next(story for story in results["objects"].values() if story.get("pilot") == "Otto")["pilot"]
    save(built.frame() / "results.yaml", results)
    built("resolve", "--reason", "he only watched")
    assert "Otto" not in built("roster", "--csv")


@pytest.mark.parametrize(
    ("lines", "ottos_count", "karls_count"),
    [
        (["{victim} shot down by {otto}", "{otto} shot down by {victim}"], (1, 0), (0, 0)),
        (["12:05:00 Otto has disconnected", "{victim} shot down by {karl}"], (1, 0), (0, 0)),
        (["{victim} damaged by {karl}", "{victim} crashed"], (1, 0), (0, 1)),
    ],
    ids=["after a collision", "after he has left", "beside an assist"],
)
def test_the_gm_can_always_give_a_kill(built, lines, ottos_count, karls_count):
    (otto, karl, *_), victim = built.named(kind="plane", type="Bf-109G-6"), built.named(kind="plane", side="red")[0]
    seats = [f"12:00:00 {plane}(0) seat occupied by {pilot} {AT}" for plane, pilot in ((otto, "Otto"), (karl, "Karl"))]
    lines = [line.format(otto=otto, karl=karl, victim=victim) for line in lines]
    built.fly(*seats, *(line if "disconnected" in line else f"{line} {AT}" for line in lines))
    built("rule", "credit", victim, "Otto", "--reason", "the track shows it")
    built("resolve")
    pilots = load(built.frame(1) / "journal.yaml")["pilots"]
    assert [(one.get("air_kills", 0), one.get("assists", 0)) for one in pilots] == [ottos_count, karls_count]


def test_in_merged_runs_each_pilot_has_only_what_he_flew(built):
    plane, victims = built.named(kind="plane", type="Bf-109G-6")[0], built.named(kind="plane", side="red")
    runs = [
        built.log_text(
            f"12:00:00 {plane}(0) seat occupied by {pilot} {AT}", *(f"{v} shot down by {plane} {AT}" for v in own)
        )
        for pilot, own in (("Otto", victims[:1]), ("Karl", victims[1:3]))
    ]
    built("import", built.write_log("".join(runs)), "--run", 1, "--run", 2)
    built("resolve")
    assert '"Karl","blue",1,2,' in built("roster", "--csv") and '"Otto","blue",1,1,' in built("roster", "--csv")


def test_a_war_of_1_2_keeps_its_reading_and_its_rules(tmp_path):
    """That release resolved one copy of this log, and today's resolves the other to the same end."""
    (tmp_path / "a").mkdir(), (tmp_path / "b").mkdir()
    then = unpack(FIXTURES / "format-2-steps" / "rough-resolved.zip", tmp_path / "a")
    today = unpack(FIXTURES / "format-2-steps" / "rough-imported.zip", tmp_path / "b")
    today("resolve")
    assert load(today.frame(1) / "journal.yaml")["entries"] == load(then.frame(1) / "journal.yaml")["entries"]
    assert "log reading" not in then("verify") + today("verify")


def test_a_running_war_gets_the_true_cause_at_once_and_repairs_when_it_asks(tmp_path):
    war = unpack(FIXTURES / "format-2-steps" / "rough-imported.zip", tmp_path)
    log = war.write_log(next(war.frame().glob("logs/*.lst")).read_text(encoding="utf-8"))
    told = war("import", log)
    assert told.count("wrecked on the ground") == 1 and "Otto: it was wrecked" in told and "Yuri" in told
    assert "repair_landings" in war("rule", "upgrade")
