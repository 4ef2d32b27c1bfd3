"""Makes one copy of the apps' sources that holds all the bugs. The variable SEEDED_BUG picks one by its number."""

from pathlib import Path

from bugs import BUGS, DESK, QUICK, WIDGETS

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent


def patched_sources() -> dict[str, bytes]:
    """By their paths in the copy. Fails on a bug whose old text is not in its file exactly once."""
    files = [path for folder in (DESK, WIDGETS, QUICK) for path in (ROOT / folder).rglob("*") if path.is_file()]
    sources = {str(path.relative_to(ROOT)): path.read_bytes() for path in files}
    for number, bug in enumerate(BUGS, 1):
        if sources[bug.file].count(bug.old.encode()) != 1:
            raise ValueError(f"bug {number}: {bug.file} does not have this exactly once: {bug.old}")
        chosen = f"(seededBug === {number})" if bug.file.endswith(".qml") else f"(seededBug() == {number})"
        new = bug.new.replace("BUG", chosen).replace("@", bug.old)
        sources[bug.file] = sources[bug.file].replace(bug.old.encode(), new.encode())
    tell_qml = b'engine.rootContext()->setContextProperty("seededBug", seededBug()); engine.load('
    sources[QUICK + "main.cpp"] = b"#include <QQmlContext>\n" + sources[QUICK + "main.cpp"].replace(b"engine.load(", tell_qml)
    return {**sources, "CMakeLists.txt": (HERE / "apps.cmake").read_bytes(), "seeding.h": (HERE / "seeding.h").read_bytes()}


def plant(folder: Path) -> None:
    """Leaves unchanged files alone, so that a second run builds nothing."""
    for name, content in patched_sources().items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists() or path.read_bytes() != content:
            path.write_bytes(content)
