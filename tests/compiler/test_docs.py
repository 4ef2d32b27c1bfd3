"""The examples of the manual compile, and those about Order Desk pass."""

import re

import pytest

from harness import BUILD, ROOT, blocks

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = ROOT / "examples/order-desk"
each_page = pytest.mark.parametrize("page", PAGES, ids=[page.name for page in PAGES])


@each_page
def test_scripts_vocabularies_and_recordings(project, page):
    vocabularies = blocks(page, "uitv")
    listed = "" if any("vocabulary order-desk" in text for text in vocabularies) else f"'{EXAMPLE}/uitest/vocabulary'"
    project.write("uit.toml", f"vocabularies = [{listed}]\n[app]\ncommand = ['{BUILD}/bin/order-desk']\n")
    project.write("empty.uit", "")
    for index, text in enumerate(vocabularies):
        project.write(f"{index}.uitv", text.encode())
    tests = [(f"{index}.uit", text) for index, text in enumerate(blocks(page, "uit"))]
    tests += [(f"{index}.json", text) for index, text in enumerate(blocks(page, "json")) if '"start": "reset"' in text]
    for name, text in tests:
        project.write(name, text.encode())
    project.uit("check", ".", status=0)
    for name, text in tests:
        if re.search(r'^use (order-desk|shop)$|"requires": \["order-desk"\]', text, flags=re.M):
            project.uit("run", name, status=0)


@each_page
def test_links_lead_somewhere(page):
    targets = re.findall(r"\w\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_settings_of_uit_toml(project):
    project.write("uit.toml", blocks(ROOT / "docs/projects.md", "toml")[0].encode())
    project.write("uitest/vocabulary/order-desk.uitv", (EXAMPLE / "uitest/vocabulary/order-desk.uitv").read_bytes())
    project.write("cart.uit", 'use order-desk\n\ntest "t"\n  Add "three" × "Gel pen, black" to the cart\nend\n')
    assert project.uit("check", "cart.uit", status=1).stderr.startswith(blocks(ROOT / "docs/projects.md", "text")[0])


def test_the_cpp_is_taken_from_the_example():
    sources = "".join(path.read_text(encoding="utf-8") for path in (EXAMPLE / "steps").iterdir())
    assert [block in sources for block in blocks(ROOT / "docs/cpp.md", "cpp")[1:]] == [True, True]


def test_the_page_of_sentences_is_current():
    generated = (BUILD / "tools/stdlib/sentences.md").read_text(encoding="utf-8")
    assert (ROOT / "docs/sentences.md").read_text(encoding="utf-8") == generated, "run scripts/build update-sentences"
