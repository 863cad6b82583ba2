"""How often the guess of a log's code page spoils a name: python -m tools.bench_names

Each synthetic log has one pilot. The names are common words and first names that we chose, and nobody's callsigns.
"""

import tempfile
from pathlib import Path

from squadwar.il2.text import read_blocks

NAMES = {
    "cp1252": "Müller Jürgen Größe Bär Löwe René François Hélène Noël Éclair "
    "Muñoz Águila Halcón João Falcão Søren Björn Örn Niccolò Mäki",
    "cp1250": "Łukasz Orzeł Żubr Sokół Jastrząb Jiří Tomáš Káně Dvořák Ľubor Győző Sólyom Fűzfa Čavka Vrăbiuţă",
    "cp1251": "Сокол Орёл Беркут Ястреб Коршун Ворон Стриж Чайка Филин Грач Иван Пётр Сергей Юра Миша "
    "Волк Медведь Лис Ёж Кот Гром Шторм Ветер Туман Дед Батя Ас Штурман Казак Рысь",
}


def log_of(name: str) -> str:
    return f"12:00:00 Mission BEGIN\n12:00:00 I_JG52000(0) seat occupied by {name} at 1000.0 2000.0\n"


def is_misread(name: str, code_page: str, path: Path) -> bool:
    path.write_bytes(log_of(name).encode(code_page))
    return "".join(read_blocks(path)) != log_of(name)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for code_page, names in NAMES.items():
            misread = [name for name in names.split() if is_misread(name, code_page, Path(folder) / "eventlog.lst")]
            print(f"{code_page}: {len(misread)} of {len(names.split())} misread", *misread)


if __name__ == "__main__":
    main()
