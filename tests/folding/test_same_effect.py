"""uit fold takes steps with the same effect for a vocabulary's own, and no others."""

import pytest

VOCABULARY = """
vocabulary depot

act pick "Pick {part: text}"
  Click cell "Code" in row where "Part" is {part} in tab "Stock"
  Click button "Pick" in tab "Stock"
end

act scrap "Scrap {part: text}"
  Click cell "Scrap" in row where "Part" is {part}
end

act count "Count {part: text}"
  Click cell "Count" in row where "Part" is {part}
  Press "F2"
end

act route "Route through {gate: text}"
  Select {gate} in list "Gates"
  Click button "Route"
end

act park "Park in {bay: text}"
  Click item {bay} in tree "Bays"
  Click button "Park"
end

act lock "Lock up"
  Click button "Lock"
  Answer "Yes"
end

act unlock "Unlock"
  Click button "Unlock"
  Click button "OK" in the dialog
end

act label "Label it {name: text} from {town: text}"
  Type {name} into field "Name"
  Type {town} into field "Town"
end

act weigh "Weigh {gross: text} less {tare: text}"
  Type {gross} into field "Gross"
  Press "Tab"
  Type {tare} into field "Tare"
end

act find "Find {words: text}"
  Enter {words} into field "Search"
end

act audit "Audit the log"
  Click tab "Log"
  Click button "Audit"
end

act apply "Apply the prices"
  Click button "Apply" in tab "Prices"
end

act mark "Mark {part: text}"
  Click cell "Mark" in row where "Part" is {part}
  Click button "Pick"
end
"""
BOLT = 'in row where "Part" is "Bolt"'


def folded(project, lines):
    project.write("depot.uitv", VOCABULARY)
    project.write("a.uit", ('use depot\n\ntest "t"\n' + "".join(f"  {line}\n" for line in lines) + "end\n").encode())
    project.uit("fold", "a.uit", status=0)
    return [line.strip() for line in project.read("a.uit").splitlines() if line.startswith("  ")]


@pytest.mark.parametrize(
    "lines, sentence",
    [
        ([f'Click cell "Code" {BOLT} in tab "Stock"', 'Click button "Pick" in tab "Stock"'], 'Pick "Bolt"'),
        ([f'Click cell "Mark" {BOLT}', 'Click button "Pick"'], 'Mark "Bolt"'),
        (['Click cell "Code" in row where "Part" is "Nut"', 'Click button "Pick"'], 'Pick "Nut"'),
        (['Click item "North" in list "Gates"', 'Click button "Route"'], 'Route through "North"'),
        (['Select "B2" in tree "Bays"', 'Tap button "Park"'], 'Park in "B2"'),
        (['Click button "Lock"', 'Click button "Yes" in dialog "Sure"'], "Lock up"),
        (['Click button "Lock"', 'Click button "Yes"'], "Lock up"),
        (['Click button "Unlock"', 'Answer "OK"'], "Unlock"),
        (['Type "Ada" into field "Name"', 'Press "Tab"', 'Type "Hull" into field "Town"'], 'Label it "Ada" from "Hull"'),
        (['Type "Ada" into field "Name"', 'Click field "Town"', 'Type "Hull" into field "Town"'], 'Label it "Ada" from "Hull"'),
        (['Type "9" into field "Gross"', 'Type "2" into field "Tare"'], 'Weigh "9" less "2"'),
        (['Type "nut" into field "Search"', 'Press "Return"'], 'Find "nut"'),
        (['Select "Log" in the tabs', 'Click button "Audit"'], "Audit the log"),
        (['Click button "Audit" in tab "Log"'], "Audit the log"),
    ],
)
def test_the_same_effect_folds(project, lines, sentence):
    assert folded(project, lines) == [sentence]


@pytest.mark.parametrize("click", [f'Click cell "Part" {BOLT}', 'Click row where "Part" is "Bolt"'])
def test_any_cell_selects_its_row(project, click):
    project.write("depot.uitv", VOCABULARY[: VOCABULARY.index("act mark")])
    project.write("a.uit", f'use depot\n\ntest "t"\n  {click}\n  Click button "Pick"\nend\n')
    project.uit("fold", "a.uit", status=0)
    assert '\n  Pick "Bolt"\nend' in project.read("a.uit")


@pytest.mark.parametrize(
    "lines",
    [
        [f'Click cell "Part" {BOLT}'],
        [f'Click cell "Part" {BOLT}', 'Press "F2"'],
        [f'Right-click cell "Code" {BOLT}', 'Click button "Pick"'],
        ['Click button "Apply"'],
        ['Click item "North" in list "Exits"', 'Click button "Route"'],
        ['Click button "Lock"', 'Click button "Yes" in section "Survey"'],
        ['Type "Ada" into field "Name"', 'Press "Enter"', 'Type "Hull" into field "Town"'],
        ['Click button "Audit" in tab "Stock"'],
        ['Click button "Audit"'],
    ],
)
def test_another_effect_stays_raw(project, lines):
    assert folded(project, lines) == lines


@pytest.mark.parametrize("kept", ['Click button "Lock"  # keep raw', r'"Click button \"Lock\" (kept raw)": Click button "Lock"'])
def test_a_step_stays_raw_in_either_spelling_and_through_json(project, kept):
    assert folded(project, [kept, 'Answer "Yes"']) == [kept, 'Answer "Yes"']
    project.uit("compile", "--to", "json", "-o", "json", "a.uit", status=0)
    assert project.uit("fold", "json", status=0).stdout == "nothing to fold\n"
    project.uit("compile", "--to", "uit", "-o", "back", "json", status=0)
    assert '\n  Click button "Lock"  # keep raw\n  Answer "Yes"\n' in project.read("back/t.uit")


def test_a_comment_on_the_next_line_keeps_nothing_raw(project):
    assert folded(project, ['Click button "Lock"', 'Answer "Yes"', "# keep raw"]) == ["Lock up", "# keep raw"]
