"""The planner and `orders check` read one set of files alike."""

from random import Random

import pytest
import yaml

from squadwar.briefing.planner import BOUNDS
from squadwar.documents.document import document_of
from squadwar.model.base import MOST_TYPED_BYTES, as_json
from squadwar.model.orders import Orders
from squadwar.model.problems import Refusal
from squadwar.rules.orders.order_checks import check_orders
from squadwar.staff.at_random import random_orders
from tests.briefing.positions import checked, war
from tests.browser.planning import reopen

READ = """(bytes) => {
  try {
    const orders = readOrders(decodeFile(new Uint8Array(bytes)));
    return Review.of(orders).all().length ? { refused: Review.of(orders).all()[0] } : { text: writeOrders(orders) };
  } catch (error) {
    if (error instanceof Unreadable) return { refused: error.message };
    throw error;
  }
}"""

HEAD = "side: blue\nframe: 1\n"
PLAIN = HEAD + "flights:\n  - mission: cap\n    plane: Bf-109G-6\n    count: 2\n    from: veszprem\n    target: mor\n"
GOOD_KEYS = [
    *(
        "fuel: 80%",
        "fuel: '80'",
        "fuel: +80",
        "fuel: 80.0",
        "fuel: 8e1",
        "Fuel: 080",
        "altitude: null",
        "Time On Target: 20",
    ),
    "ai: y",
    "ai: N",
    "ai: On",
    "radio silence: TRUE",
    "land: Pápa airfield",
    "skin: winter.bmp",
    "id: 7",
    "id: No",
    *(
        "via: zirc",
        "via: [zirc, ~, Bridge 554]",
        "via: [160000, 110000]",
        "via: [[1.6e5, 110000.]]",
        "via: 554",
        "via:",
    ),
    "via: {at: zirc, altitude: 900}",
    "via: [at: zirc]",
    "via:\n      - at: zirc\n        speed: 400",
    "via: null",
    "rendezvous: [160000, 110000]",
    "station: aba",
    "back: [zirc,\n      papa,\n    ]",
    "pilots: Otto",
    "pilots:\n    - &Otto",
    "pilots:\n      - &Otto\n      - &Karl # second",
    "pilots: &Otto",
    "pilots: [&Otto]",
    "pilots: Null",
    "pilots: [Null, NULL]",
    "pilots: [!Ivan, @Otto]",
    "pilots: [&JG11 Otto]",
    *(
        "pilots: [«Otto», ‚Karl‘]",
        "pilots: [O’Neil]",
        "pilots: [Big “Ace” Jo]",
        "pilots:\n    - |JG11|Otto",
        "pilots: []",
    ),
    "pilots: [Otto\n      Kittel]",
    "pilots: 'Otto\n      Kittel'",
    "pilots: >-\n      Otto\n      Kittel",
    *(
        "pilots: Otto\n      Kittel",
        'pilots: ["\\u00d6tto"]',
        "pilots: [O\u0308tto]",
        "pilots: !!str Otto",
        "pilots: [a#1]",
    ),
]
BAD_KEYS = [
    "fuel: 5",
    "fuel: 1.000",
    "fuel: 80.5",
    "fuel: lots",
    "fuel: -80",
    "ai: maybe",
    "via: atlantis",
    "fuel:80",
    "count: 3",
    "Count: 3",
    "pilots: [A, B, C]",
    "pilots: [A",
    "pilots: 'A",
    "pilots: *who",
    "skin: ../a.bmp",
    *(
        "via: [[1, 2, 3]]",
        "via: [[-5, 5]]",
        "via: [" + "zirc, " * 21 + "]",
        "altitude: 0",
        "gunners: Karl",
        "colour: red",
    ),
]
NAMED = PLAIN + "    pilots: [%s]\n"
GOOD = [
    *(f"{PLAIN}    {keys}\n" for keys in GOOD_KEYS),
    *(f"{before}{PLAIN}{after}" for before, after in [("[code]\n", "[/code]"), ("[CODE=yaml]", "[/CODE]\n")]),
    *(f"{before}{PLAIN}{after}" for before, after in [("```yaml\n", "```\n"), ("---\n", "...\n"), ("", "---\n")]),
    *(PLAIN.replace(old, new) for old, new in [("\n", "\r\n"), ("\n", "\r"), ("\n", " \n\n"), (" ", "\u00a0")]),
    *(PLAIN.replace(old, new) for old, new in [("- ", "– "), ("- ", "• "), ("    ", "\t"), ("mor", "\u200bMÓR")]),
    *(PLAIN.replace(old, new) for old, new in [("  - ", "    "), (": ", " :   "), (": ", ":\t"), ("\n", " # note\n")]),
    PLAIN.upper(),
    "format: 1\n" + PLAIN + "  -\nmoves:\nraids: ~\nreserves: {to: gyor, tanks: 1}\n\x1a",
    HEAD + "flights:\n- &one {mission: cap, plane: Bf-109G-6, count: 2, from: veszprem, target: &t mor}\n- *one\n"
    "- {<<: *one, count: 1, via: *t}\n- <<: *one\n  target: aba\n",
    PLAIN.replace("  - ", "  - &one\n    ") + "  - *one\n",
    HEAD + "moves: [{from: veszprem, to: varpalota, supply: 1, by: Truck, if blocked: Return, repair: 0}]",
    '{"side": "blue", "frame": 1, "reserves": [{"to": "gyor", "tanks": 1}]}',
    *((NAMED % "Jürgen").encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be")),
    ("# encoding: cp1252\n" + NAMED % "Jürgen").encode("cp1252"),
    ("# encoding: cp1251\n" + NAMED % "Иван").encode("cp1251"),
    ("# coding=windows-1250\n" + NAMED % "Paweł").encode("cp1250"),
    ("# encoding: cp1250\n" + NAMED % "Győző").encode("cp1250"),
]
BAD = [
    *(f"{PLAIN}    {keys}\n" for keys in BAD_KEYS),
    *(
        "",
        "hello",
        "side: blue",
        PLAIN + "---\n" + PLAIN,
        "format: 99\n" + PLAIN,
        PLAIN.replace("    target: mor\n", ""),
    ),
    b"{\\rtf1 side: blue}",
    HEAD + "moves: " + "[" * 5000,
]


def as_bytes(file):
    return file if isinstance(file, bytes) else file.encode()


def by_the_check(view, file):
    """The orders, or None if they are refused."""
    try:
        orders, problems = check_orders(view, document_of("orders.yaml", as_bytes(file), Orders, typed=True).record)
    except Refusal:
        return None
    return None if problems else orders


def test_both_readers_accept_the_same_files_with_the_same_meaning(planner):
    page, wrong = planner(view := war().view(0, "blue")), []
    for file in GOOD:
        expected, read = by_the_check(view, file), page.evaluate(READ, list(as_bytes(file)))
        if not expected or "refused" in read or checked(view, read["text"]) != (expected, []):
            wrong.append((file, read, expected))
    assert wrong == []


def test_both_readers_refuse_the_same_files(planner):
    page = planner(view := war().view(0, "blue"))
    assert BOUNDS["bytes"] == MOST_TYPED_BYTES
    assert [file for file in BAD if by_the_check(view, file)] == []
    assert [file for file in BAD if "refused" not in page.evaluate(READ, list(as_bytes(file)))] == []


CALLSIGNS = [
    "&Otto",
    "!Ivan",
    "@Karl",
    "No",
    "Null",
    "007",
    "Győző",
    "Иван",
    "O'Neil",
    "=JG11=Hans",
    "a#1",
    "Big Jo",
    "1.5",
]
HABITS = [
    ("\n", "\r\n"),
    ("\n", " # note\n"),
    ("\n", "\n\n"),
    ("count", "Count"),
    ("true", "Yes"),
    (": ", ":  "),
    ("'", ""),
]


def typed_at_random(view, random):
    """Legal orders in any of YAML's styles, as a person or a forum may have changed them. Not all are still legal."""
    orders = random_orders(view, random)
    for flight in orders.flights:
        flight.pilots = random.sample(CALLSIGNS, min(flight.count, random.randrange(3)))
    style = {"default_flow_style": random.choice([False, False, None, True]), "indent": random.choice([2, 4])}
    text = yaml.safe_dump(
        as_json(orders), allow_unicode=random.random() < 0.7, width=random.choice([60, 9999]), **style
    )
    for old, new in random.sample(HABITS, random.randrange(3)):
        text = text.replace(old, new)
    return random.choice(["%s", "%s", "```yaml\n%s```", "[code]\n%s[/code]", "---\n%s"]) % text


@pytest.mark.parametrize("side", ["red", "blue"])
def test_both_readers_agree_on_random_files(planner, side):
    page, random = planner(view := war().view(0, side)), Random(side)
    wrong, accepted = [], 0
    for _ in range(80):
        file = typed_at_random(view, random).encode(random.choice(["utf-8", "utf-8-sig", "utf-16"]))
        expected, read = by_the_check(view, file), page.evaluate(READ, list(file))
        accepted += bool(expected)
        if (checked(view, read["text"])[0] if "text" in read else None) != expected:
            wrong.append((file, read))
    assert wrong == [] and accepted > 50


def test_a_code_page_is_never_guessed(planner):
    page = planner(war().view(0, "blue"))
    message = reopen(page, (NAMED % "Győző").encode("cp1250"))
    assert "cannot be opened" in message and "# encoding: cp1250" in message
    assert reopen(page, ("# encoding: cp1250\n" + NAMED % "Győző").encode("cp1250")) == "Opened mine.yaml."
    assert "Győző" in page.input_value("#text")
