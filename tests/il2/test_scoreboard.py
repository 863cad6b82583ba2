from squadwar.il2.log import parse_events
from squadwar.il2.scoreboard import SHOTS, Score, read_scores, score_lines

OTTO = Score("Otto: the 2nd", "KIA", {"Aircraft": 2, "Wagon": 3}, {"Car": 1}, dict(zip(SHOTS, range(7), strict=True)))


def scores(lines):
    return read_scores(parse_events("".join(f"{line}\n" for line in lines)))


def test_a_table_reads_back_as_it_was_written():
    otto = scores(score_lines([OTTO, Score("Karl", "In Flight")]))[OTTO.pilot]
    assert (otto.state, otto.shots) == ("KIA", OTTO.shots)
    assert {target: n for target, n in otto.enemy.items() if n} == OTTO.enemy and sum(otto.friend.values()) == 1


def test_a_block_that_is_cut_short_or_garbled_is_left_out():
    lines = list(score_lines([Score("Karl", "In Flight"), OTTO]))
    assert list(scores(lines[:-3])) == ["Karl"]
    assert list(scores(line.replace("Hit Bombs: \t6", "Hit Bombs: \tsix") for line in lines)) == ["Karl"]


def test_the_later_of_two_tables_counts():
    lines = [*score_lines([OTTO]), *score_lines([Score(OTTO.pilot, "Left the Game")])]
    assert scores(lines)[OTTO.pilot].state == "Left the Game"
