"""`map`: listing, importing, checking and drawing a theatre."""

from __future__ import annotations

from pathlib import Path

from squadwar.commands.step_result import StepResult
from squadwar.documents.document import read, to_yaml
from squadwar.il2.map_files import read_load_ini
from squadwar.il2.text import guess_told
from squadwar.model.map import Map
from squadwar.model.problems import Refusal
from squadwar.store.library import built_in_maps, find_map, open_map
from squadwar.store.surveys import surveyed
from squadwar.store.transaction import require_suffix, write_file
from squadwar.theatre.check import problems
from squadwar.theatre.survey import in_words
from squadwar.theatre.template import import_map
from squadwar.words import Message


class Mapped(StepResult):
    """`map` has this user's survey in it, if there is one."""

    map: Map


def list_maps() -> list[Map]:
    return [surveyed(read(path, Map))[0] for path in built_in_maps().values()]


def _new_map_file(folder: Path) -> Path:
    path = folder / "map.yaml"
    if path.exists():
        raise Refusal.of("maps.exists", path=path)
    return path


def trace_theatre(load_ini: Path, out: Path, *, name: str | None) -> Mapped:
    from squadwar.theatre.tracing.game_map import import_game_map

    path = _new_map_file(out)
    map, changes = import_game_map(load_ini, name)
    write_file(path, to_yaml(map))
    warnings = [*guess_told(read_load_ini(load_ini).labels), *(in_words(map, change) for change in changes)]
    return Mapped(map, wrote=[path], warnings=warnings + problems(map))


def import_theatre(
    template: Path, out: Path, *, name: str | None, labels: Path | None, actors: Path | None, towns: Path | None
) -> Mapped:
    path = _new_map_file(out)
    map, notes = import_map(template, name=name, labels=labels, actors=actors, towns=towns)
    write_file(path, to_yaml(map))
    return Mapped(map, wrote=[path], warnings=notes + problems(map))


def check_map(name: str) -> Mapped:
    """Refuses if anything is found, since even what leaves a map playable would spoil a war."""
    document, faults, warnings = open_map(find_map(name))
    if faults or warnings:
        verdict = Message("maps.unplayable") if faults else Message("maps.playable")
        raise Refusal(*faults, *warnings, verdict)
    return Mapped(surveyed(document.record)[0])


def show_map(name: str, out: Path | None) -> Mapped:
    from squadwar.briefing.pages import map_page

    map = surveyed(open_map(find_map(name))[0].record)[0]
    out = out or Path(f"{map.id}.html")
    require_suffix(out, ".html")
    write_file(out, map_page(map, problems(map)).encode())
    return Mapped(map, wrote=[out])
