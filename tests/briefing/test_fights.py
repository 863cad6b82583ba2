"""What the debrief says of the pilots' part in an assault."""

import pytest

from squadwar.briefing.fights import odds_changed
from squadwar.model.notes.ground import OddsChanged


@pytest.mark.parametrize(
    ("strengths", "ending"),
    [
        ((9, 2, 9, 4), "The odds would have been 2.2 to 1, and were 4.5 to 1. The pilots won the town."),
        ((4, 2, 6, 2), "The odds would have been 3 to 1, and were 2 to 1. The pilots saved the town."),
        ((8, 1, 10, 2), "and 1 from the defence at Mór. The odds would have been 5 to 1, and were 8 to 1."),
        ((6, 2, 6, 2), "so the odds did not change."),
    ],
)
def test_it_gives_both_odds_and_says_when_the_pilots_decided_the_fight(strengths, ending):
    assert odds_changed(OddsChanged(*strengths, needed=3.0), "Mór").endswith(ending)
