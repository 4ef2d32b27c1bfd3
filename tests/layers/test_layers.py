"""An include stays within its target's link list, only two folders call the system, and libraries export little."""

import graphlib
import re
import shutil
import subprocess
from collections import defaultdict, namedtuple
from pathlib import Path

import pytest

from harness import BUILD, ROOT

PRODUCT = ["common", "compiler", "runtime", "tools", "workbench"]
MAY_CALL_THE_SYSTEM = (
    "common/system/linux/",
    "common/system/windows/",
    "runtime/probe/platform/",
    # An app includes this header, and links no part of uit.
    "runtime/include/uit/breakpoint.h",
)
# The headers of C++ and of Qt's classes have no extension. Any other that is not listed here counts as the system's.
LIBRARY_HEADER = re.compile(
    r"(?!csignal$)\w+$|(uit|llvm|fmt|nlohmann|CLI|catch2|toml\+\+|Qt\w+)/|[A-Z]\w+\.h$"
    r"|(antlr4-runtime|cxxabi|histedit|pcre2|png|utf8proc)\.h$|pugixml\.hpp$"
)
# Folders whose headers are the contract between two programs or libraries that do not link each other.
PRELOAD = Path("runtime/probe/platform/preload")
SHARED_DECLARATIONS = {PRELOAD, PRELOAD / "linux", PRELOAD / "windows", Path("common/system/linux/keeper")}
INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])([^>"]+)', re.MULTILINE)

Target = namedtuple("Target", "kind folders links public_links")


def read_targets():
    targets = {}
    root, *lines = (BUILD / "layers.tsv").read_text().splitlines()
    for line in lines:
        name, kind, home, sources, links, public_links = line.split("\t")
        folders = {Path(home, source).parent for source in sources.split(";") if source}
        folders = {folder.relative_to(root) for folder in folders if folder.is_relative_to(root)}
        targets[name] = Target(kind, folders, links.split(";"), public_links.split(";"))
    targets["uit_api"].folders.add(Path("runtime/include/uit"))
    targets["uit_model"].folders.add(Path("common/model/include/uit"))
    return targets


def visible_folders(targets, name):
    """Its own, those of what it links, and those that these pass on."""
    seen, waiting = {name}, list(targets[name].links)
    while waiting:
        link = waiting.pop()
        if link in targets and link not in seen:
            seen.add(link)
            waiting += targets[link].public_links
            # A shared library is made of the object libraries that it links.
            waiting += [part for part in targets[link].links if part in targets and "OBJECT" in targets[part].kind]
    return set().union(*(targets[each].folders for each in seen))


def includes(root):
    """Each as the including file, the name as written, and the project's file of that name or None."""
    for top in PRODUCT:
        for path in sorted((root / top).rglob("*")):
            if path.suffix not in (".h", ".cpp"):
                continue
            for bracket, name in INCLUDE.findall(path.read_text()):
                bases = [root, path.parent] if bracket == '"' else [root, root / "runtime/include"]
                found = [(base / name).resolve() for base in bases if (base / name).is_file()]
                yield path.relative_to(root), name, found[0].relative_to(root.resolve()) if found else None


def is_generated(name):
    return name.endswith((".inc", ".moc", "_assets.h", "_script.h"))


def violations(root):
    targets = read_targets()
    visible = {folder: visible_folders(targets, name) for name in targets for folder in targets[name].folders}
    uses = defaultdict(set)
    for path, name, included in includes(root):
        if included is None:
            if not (LIBRARY_HEADER.match(name) or is_generated(name) or str(path).startswith(MAY_CALL_THE_SYSTEM)):
                yield f"{path} includes the system's header {name}"
        elif included.parent != path.parent:
            uses[path.parent].add(included.parent)
            if path.parent in visible and included.parent not in visible[path.parent] | SHARED_DECLARATIONS:
                yield f"{path} includes {name}, which its target does not link"
    try:
        graphlib.TopologicalSorter({folder: used - SHARED_DECLARATIONS for folder, used in uses.items()}).prepare()
    except graphlib.CycleError as cycle:
        yield "these folders include each other: " + ", ".join(sorted(set(map(str, cycle.args[1]))))


def test_the_layers_hold():
    assert list(violations(ROOT)) == []


@pytest.mark.parametrize(
    "file, line, complaint",
    [
        ("runtime/driver/app.cpp", '#include "compiler/plan/plan.h"', "which its target does not link"),
        ("compiler/check/script.cpp", '#include "common/system/files.h"', "which its target does not link"),
        ("compiler/plan/plan.h", "#include <uit/client.h>", "which its target does not link"),
        ("runtime/driver/app.cpp", '#include "../suite/suite.h"', "which its target does not link"),
        ("runtime/driver/app.cpp", "#include <unistd.h>", "includes the system's header unistd.h"),
        ("common/system/files.h", "#include <sys/types.h>", "includes the system's header sys/types.h"),
        ("runtime/probe/core/loop.cpp", '#include "runtime/probe/verbs/verbs.h"', "include each other"),
    ],
)
def test_a_wrong_include_is_caught(tmp_path, file, line, complaint):
    for top in PRODUCT:
        shutil.copytree(ROOT / top, tmp_path / top)
    (tmp_path / file).write_text(line + "\n" + (ROOT / file).read_text())
    assert any(complaint in violation for violation in set(violations(tmp_path)) - set(violations(ROOT)))


@pytest.mark.parametrize("library", ["libuit.so", "uit/libuit_probe_core.so", "uit/libuit_probe_widgets.so"])
def test_a_library_exports_only_its_own_names(library):
    command = ["nm", "--dynamic", "--defined-only", "--demangle", "--just-symbols", BUILD / "lib" / library]
    names = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    assert names
    assert [name for name in names if not re.search(r"(^|[ *])uit(::|[A-Z])", name)] == []
    # Each library has a copy of common/system for itself.
    assert [name for name in names if name.startswith("uit::Channel::receive")] == []
