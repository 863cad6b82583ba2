"""The one test that holds the sentences. All others assert codes and facts."""

import ast
import datetime as dt
import re
from functools import cache
from pathlib import Path
from string import Formatter
from typing import NamedTuple

import pytest

from squadwar import words
from squadwar.words import ENGLISH, Message, chapter, located, renamed, say, template
from tests.support import ROOT

CODES = [
    f"{path.stem}.{key}" for path in sorted((words.CATALOGUES / ENGLISH).glob("*.toml")) for key in chapter(path.stem)
]
CODE_IS_ARGUMENT = {"Message": 0, "Refusal.of": 0, "Il2Error.of": 0, "Problem.of": 1}
TAKE_MESSAGES = {"Refusal", "Problem", "Il2Error", "YamlError", "Fault", "_fault", "_warning", "abort"}
FLAG_OR_COMMAND = re.compile(r"(?<![\w-])(--[a-z]|-C\b)|'squadwar |squadwar map |\b(the|a) command\b")
NEVER_IN_THE_ROOM = {
    "first.log_or_game",
    *("logs.several_missions", "logs.unknown_line_count", "logs.code_page_guessed", "maps.exists"),
    *("maps.survey_file_exists", "room.cannot_listen", "scenario.file_exists", "verify.package_empty"),
    *("verify.package_damaged", "war.change_lacks_equals", "war.not_a_room_folder", "war.short_seed"),
    *("war.no_room_here", "war.no_channel", "war.not_in_a_campaign", "pilots.exported", "pilots.on_both_sides"),
    *("discord.how_to_send_again", "discord.again_or_forget"),
    *("usage.webhook", "usage.survey", "usage.map_import", "usage.run", "usage.import"),
}
"""These answer an argument of a command, or say why the room cannot open."""


class Use(NamedTuple):
    """A code such as `f"files.needs_{kind}"` stands for all that begin so. `facts` is None if unknown."""

    where: str
    codes: list[str]
    facts: set[str] | None


@cache
def source():
    paths = sorted((ROOT / "squadwar").rglob("*.py"))
    return {path.relative_to(ROOT).as_posix(): ast.parse(path.read_text(encoding="utf-8")) for path in paths}


def calls(tree):
    return (node for node in ast.walk(tree) if isinstance(node, ast.Call))


def unpacked(tree, call, name):
    """The keys of the dict that was last given this name before the call."""
    named = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == name and node.lineno < call.lineno
    ]
    value = max(named, key=lambda node: node.lineno).value if named else None
    return {key.value for key in value.keys if key} if isinstance(value, ast.Dict) and all(value.keys) else None


def facts_given(tree, call):
    given = [{word.arg} if word.arg else unpacked(tree, call, ast.unparse(word.value)) for word in call.keywords]
    return None if None in given else set().union(*given)


def codes_named(node):
    if isinstance(node, ast.Constant):
        return [node.value]
    if isinstance(node, ast.IfExp):
        return codes_named(node.body) + codes_named(node.orelse)
    if isinstance(node, ast.JoinedStr):
        pattern = "".join(re.escape(part.value) if isinstance(part, ast.Constant) else r"\w+" for part in node.values)
        return [code for code in CODES if re.fullmatch(pattern, code)] or [pattern]
    return []


@cache
def uses():
    return [
        Use(f"{file}:{call.lineno}", codes_named(call.args[position]), facts_given(tree, call))
        for file, tree in source().items()
        for call in calls(tree)
        if (position := CODE_IS_ARGUMENT.get(ast.unparse(call.func))) is not None
    ]


def fields(code):
    forms = (template(code, where) for where in ("command", "room"))
    return [(name, form) for text in forms for _, name, form, _ in Formatter().parse(text) if name is not None]


def test_each_message_names_a_sentence_and_gives_exactly_its_facts():
    assert len(uses()) > 400
    assert [(use.where, code) for use in uses() for code in use.codes if code not in CODES] == []
    wanted = [(use, {name for code in use.codes for name, _ in fields(code)}) for use in uses() if use.codes]
    assert [(use.where, use.facts, names) for use, names in wanted if use.facts not in (None, names)] == []


def test_no_sentence_is_unused():
    written = {node.value for tree in source().values() for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    # The planner's checks and scripts name a sentence of the chapter `orders` by its key, or inside a formula.
    planner = [ROOT / "squadwar" / "briefing" / "planner_checks.py", *(ROOT / "templates").rglob("*.js")]
    text = " ".join(path.read_text(encoding="utf-8") for path in planner)
    written |= {f"orders.{key}" for key in re.findall(r"""["'](?:orders\.)?(\w+)["']""", text)}
    assert set(CODES) - written - {code for use in uses() for code in use.codes} == set()


@pytest.mark.parametrize("where", ["command", "room"])
def test_each_sentence_renders(where):
    for code in CODES:
        lists = {name: ["a", "b"] for name, form in fields(code) if form in ("or", "and", "lines", "clauses")}
        text = say(Message(code, **{name: 2 for name, _ in fields(code)} | lists), where)
        assert text.strip() and ("{" in text) == ("{{" in template(code, where)), code


def test_the_room_names_no_flag_or_command():
    assert {code for code in CODES if FLAG_OR_COMMAND.search(template(code, "room"))} == NEVER_IN_THE_ROOM


def is_english(node):
    if isinstance(node, ast.JoinedStr):
        return any(isinstance(part, ast.Constant) and re.search("[a-z]{2}", part.value) for part in node.values)
    return isinstance(node, ast.Constant) and isinstance(node.value, str) and " " in node.value


def test_no_refusal_or_problem_is_written_in_the_source():
    found = [
        f"{file}:{call.lineno}"
        for file, tree in source().items()
        for call in calls(tree)
        if ast.unparse(call.func) in TAKE_MESSAGES or ast.unparse(call.func).endswith(("warnings.append", ".fault"))
        if any(map(is_english, call.args))
    ]
    assert found == []


def test_some_sentences_in_full():
    problem = Message("files.key_twice", key="{tanks}")
    assert located(problem, "a{0}.yaml", 3) == "a{0}.yaml:3: '{tanks}' is given twice. Keep one."
    assert [Message("rulings.spans", bridge="B", spans=spans) for spans in (1, 2)] == [
        "B has 1 span down.",
        "B has 2 spans down.",
    ]
    assert Message("logs.not_in_manifest", objects=["a", "b"]).endswith("are not counted:\n  a\n  b")
    unbuilt = located(Message("war.not_built", frame=2), "here")
    assert say(unbuilt) == "here: Frame 2 has no mission yet. Run 'squadwar build' first."
    assert say(unbuilt, "room") == "here: Frame 2 has no mission yet. Choose 'Build the mission' first."


def test_a_message_keeps_its_code_when_a_folder_is_hidden():
    hidden = renamed(Message("logs.left_out", why=Message("logs.holds_no_mission", path=Path("secret"))), "secret", "x")
    assert "secret" not in hidden and hidden.facts["why"].code == "logs.holds_no_mission"


def test_a_catalogue_is_all_that_a_translation_needs(war, catalogues, monkeypatch):
    """Polish has three plural forms. These words are nonsense."""
    (catalogues / "pl").mkdir()
    toy = 'spans = "{spans} {spans:ONE/FEW/MANY} {bridge}"\ndate_not_later = "AFTER {date}"\n'
    (catalogues / "pl" / "rulings.toml").write_text(toy, encoding="utf-8")
    monkeypatch.setenv("SQUADWAR_LANGUAGE", "pl")
    spans = [say(Message("rulings.spans", bridge="B", spans=number)) for number in (1, 3, 5, 22)]
    assert spans == ["1 ONE B", "3 FEW B", "5 MANY B", "22 FEW B"]
    assert say(Message("rulings.date_not_later", date=dt.date(1943, 7, 5))) == "AFTER 5 lipca 1943"
    assert war.refuses("rule", "skip", "--to", "1931-01-01", "--reason", "why").startswith("AFTER ")
    assert war.refuses("undo", "--reason", "why").startswith("No frame has been resolved"), "the rest stays English"


@pytest.mark.parametrize("toy", ['whose.command = "x"', 'whose = "{no_such_fact}"', 'whose = "{"', "whose = "])
def test_a_translators_slip_leaves_the_sentence_in_english(catalogues, toy):
    (catalogues / "pl").mkdir()
    (catalogues / "pl" / "rulings.toml").write_text(toy, encoding="utf-8-sig")
    message = Message("rulings.whose", pool="tanks")
    assert say(message, "room", "pl") == say(message, "room", ENGLISH)
