import pytest

from tests.support import SMALL, files_of, load, save

AT = "at 25000.0 20000.0"
WHY = ("--reason", "the track shows it")


@pytest.fixture
def flown(built):
    """Red has lost two parked planes, and dropped the bridge before Blue's column reached it."""
    parked, stuka = built.named(kind="parked_plane", type="La-5FN")[:2], built.named(type="Ju-87D-5")[0]
    bomber = built.named(type="IL-2M", kind="plane")[0]
    built.fly(*(f"{name} destroyed by {stuka} {AT}" for name in parked), f" Bridge7 destroyed by {bomber} {AT}")
    built.parked = parked
    return built


def close(war):
    """Resolve, and check that the rulings are in the report and replay."""
    rulings = load(war.frame() / "rulings.yaml").get("rulings", []) if (war.frame() / "rulings.yaml").exists() else []
    frame = war.frame()
    war("resolve", *WHY)
    journalled = [entry for entry in load(frame / "journal.yaml")["entries"] if entry["rule"] == "F5"]
    assert len(journalled) >= len(rulings)
    assert all(entry["data"]["reason"] in (frame / "report.html").read_text(encoding="utf-8") for entry in journalled)
    assert f"Rulings: {len(load(frame / 'rulings.yaml').get('rulings', []))}." in war("verify")
    return war.status()


def fighters(status):
    return status["airfields"]["airfield:ash"]["planes"]["La-5FN"]


def test_strike_and_add_a_loss(flown):
    flown("rule", "strike", flown.parked[0].lower(), *WHY)
    flown("rule", "strike", "Bridge7", *WHY)
    flown("rule", "loss", flown.named(type="Ju-87D-5")[1], *WHY)
    assert "rulings.not_in_results" in flown.refuses("rule", "strike", "1000_Static", *WHY)
    assert "rulings.no_such_object" in flown.refuses("rule", "loss", "1000_Static", *WHY)
    status = close(flown)
    assert fighters(status) == 5 and status["bridges"]["bridge:7"]["spans_down"] == 0
    assert status["airfields"]["airfield:no"]["planes"]["Ju-87D-5"] == 5


@pytest.mark.parametrize("spans", [1, 4])
def test_entered_spans_replace_the_roll(flown, spans):
    flown("rule", "spans", "7", spans, *WHY)
    bridge = close(flown)["bridges"]["bridge:7"]
    assert bridge["spans_down"] == spans and bridge["forces"]["blue"]["tanks"] == 8


def test_a_sighting(flown):
    flown("rule", "sighting", "no", "--side", "red", *WHY)
    close(flown)
    report = next(report for report in flown.status("--side", "red")["intel"] if report["place"] == "no")
    assert (report["source"], report["supply"]) == ("sighting", 30 - 12)


def test_rulings_on_the_position_act_at_once(war):
    war("rule", "count", "Birch", "tanks", 7, *WHY)
    war("rule", "count", "ash", "la 5 fn", 9, *WHY)
    war("rule", "count", "reserve", "supply", 0, "--side", "blue", *WHY)
    war("rule", "owner", "cedar", "red", *WHY)
    war("rule", "spans", "bridge:7", 2, *WHY)
    war("rule", "setting", "Plane limit", "08", *WHY)
    war("rule", "setting", "defender_missions", "cap, recon", *WHY)
    war("rule", "skip", "--to", "12 July 1943", *WHY)
    status = war.status()
    assert (
        status["towns"]["birch"]["tanks"] == 7 and fighters(status) == 9 and status["towns"]["cedar"]["owner"] == "red"
    )
    assert (status["reserves"]["blue"]["tanks"], status["reserves"]["blue"]["supply"]) == (4 + 9 + 3, 31)
    assert status["bridges"]["bridge:7"]["spans_down"] == 2 and status["date"] == "1943-07-12"
    assert (status["settings"]["plane_limit"], status["settings"]["defender_missions"]) == (8, ["cap", "recon"])
    war("simulate", "--frames", 1)
    assert "Rulings: 8." in war("verify")
    assert '1,"red","tanks",8,0,0' in war("ledger", "--csv")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["count", "birch", "tank", 1], "Did you mean tanks?"),
        (["count", "airfield:ash", "tanks", 1], "rulings.pool_not_there"),
        (["count", "reserve", "tanks", 1], "--side"),
        (["count", "birch", "tanks", 1, "--side", "blue"], "rulings.place_not_held"),
        (["setting", "plane_limit", "many"], "files.needs_integer"),
        (["setting", "plane_limit", "0"], "1 or more"),
        (["setting", "combat_table", "[{odds: 1, attacker: [0, 0], defender: [0, 0]}]"], "a row for odds 0"),
        (["skip", "--to", "1943-01-01"], "rulings.date_not_later"),
        (["owner", "bridge:7", "red"], "no town"),
    ],
)
def test_a_ruling_that_cannot_stand_is_refused(war, arguments, words):
    assert words in war.refuses("rule", *arguments, *WHY)


def test_a_ruling_voids_the_build_until_it_is_withdrawn(built):
    log = built.write_log(built.log_text())
    assert "war.ruling_voids_build" in built("rule", "count", "cedar", "tanks", 1, *WHY)
    assert "war.build_void" in built.refuses("import", log)
    assert "war.filed_orders_fail" in built.refuses("build")
    assert "cedar" in built("rule", "list")
    built("rule", "withdraw", 1)
    assert "Taking run 1" in built("import", log)


def test_after_an_import_a_ruling_waits_for_the_close(flown):
    assert "when the frame is resolved" in flown("rule", "count", "ash", "supply", 50, *WHY)
    assert flown.status()["towns"]["ash"]["supply"] == 28
    assert close(flown)["towns"]["ash"]["supply"] == 50 - 2


def _take_out(war, name):
    results = war.results
    del results["objects"][name]
    save(war.frame() / "results.yaml", results)


def test_an_edit_of_the_results_becomes_a_ruling(flown):
    _take_out(flown, flown.parked[0])
    assert fighters(close(flown)) == 5
    assert load(flown.frame(1) / "rulings.yaml")["rulings"] == [
        {"ruling": "edit", "removed": [flown.parked[0]], "concerns": ["red", "blue"], "reason": WHY[1]}
    ]


def test_a_second_import_keeps_the_edit_until_it_is_withdrawn(flown):
    _take_out(flown, flown.parked[0])
    assert "logs.edits_kept" in flown("import", flown.root.parent / "eventlog.lst")
    assert flown.parked[0] not in flown.results["objects"]
    flown("rule", "withdraw", 1)
    assert fighters(close(flown)) == 4


def test_an_edit_cannot_change_what_an_object_is(flown):
    results = flown.results
    results["objects"][flown.parked[0]]["unit"]["at"] = "nowhere"
    save(flown.frame() / "results.yaml", results)
    assert "logs.edit_not_in_manifest" in flown.refuses("resolve")


def test_undo_deletes_nothing_and_buys_no_new_dice(flown):
    flown("resolve")
    flown("orders", "default", "--side", "red")
    before = files_of(flown.root)
    del before["backups/last.json.gz"]
    flown("undo", "--reason", "a wrong log")
    assert flown.status()["frame"] == 1
    kept = set(files_of(flown.root).values())
    assert all(content in kept for content in before.values())
    flown("resolve")
    after = files_of(flown.root)
    assert all(
        after[name] == content
        for name, content in before.items()
        if "briefings" not in name and "002/orders" not in name
    )
    assert all(b"a wrong log" in after[f"frames/002/briefings/{side}.html"] for side in ("red", "blue"))
    assert "Undos: 1." in flown("verify")


def test_rulings_on_objects_do_not_outlive_their_build(flown, tmp_path):
    flown("rule", "strike", flown.parked[0], *WHY)
    flown("import", "--discard")
    flown("orders", "add", save(tmp_path / "blue.yaml", "side: blue\nframe: 1"))
    assert "war.rulings_name_last_build" in flown.refuses("build")
    flown("orders", "add", SMALL / "blue.yaml")
    assert "Host sheet" in flown("build")


def _told(war, side):
    return (war.frame() / "briefings" / f"{side}.txt").read_text(encoding="utf-8")


def test_both_the_owner_and_the_killer_hear_of_a_strike(flown):
    flown("rule", "strike", flown.parked[0], *WHY)
    close(flown)
    assert f"the loss of {flown.parked[0]} is struck" in _told(flown, "red")
    assert f"the Blue kill of {flown.parked[0]} is struck" in _told(flown, "blue")


@pytest.mark.parametrize(("bridge", "told"), [(False, ["red", "blue"]), (True, ["red"])])
def test_an_edit_is_told_to_the_sides_that_it_concerns_with_the_reason_given_last(flown, bridge, told):
    _take_out(flown, "Bridge7" if bridge else flown.parked[0])
    flown("import", flown.root.parent / "eventlog.lst")
    close(flown)
    assert [side for side in ("red", "blue") if f"edited by hand. Reason: {WHY[1]}" in _told(flown, side)] == told


def test_a_bridge_ruled_whole_is_no_kill(flown):
    flown("rule", "spans", "7", 0, *WHY)
    assert close(flown)["towns"]["birch"]["owner"] == "blue"
    assert "brought down" not in _told(flown, "red")


@pytest.mark.parametrize(("options", "date"), [((), "1943-07-12"), (("--to", "1 August 1943"), "1943-08-01")])
def test_a_skip_after_the_flight_sets_the_next_frames_date(flown, options, date):
    flown("rule", "skip", *options, *WHY)
    assert close(flown)["date"] == date


def test_a_ruling_that_the_frame_undercuts_says_how_to_take_it_back(flown):
    flown("rule", "count", "birch", "tanks", 9, "--side", "blue", *WHY)
    assert "rulings.place_not_held" in flown.refuses("resolve")
