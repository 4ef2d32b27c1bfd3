"""Runs many short tests of one app in one run, and compares how each ends."""

from running.support import quoted, results, write_tests


def assert_endings(project, app, cases, *flags, env=None):
    """Each case is the app's argument, its steps, and what the last step's failure says, or None if all pass."""
    tests = {
        f"{number} {page}": "\n".join([f"Start the app with [{quoted(page)}]", *steps])
        for number, (page, steps, _) in enumerate(cases)
    }
    write_tests(project, tests, app=app)
    run = project.uit("run", "a.uit", "--report", "report", "-j", 2, *flags, env=env, timeout=800)
    assert run.returncode in (0, 1), run.output
    ended = {test["title"]: test for test in results(project)["tests"]}
    wrong = []
    for title, (_, steps, refusal) in zip(tests, cases):
        test = ended[title]
        said = [f"{one['reason']} {one['message']} {one.get('notes', '')} {one.get('seen', '')}" for one in test["failures"]]
        if refusal is None:
            holds = test["status"] == "passed"
        else:
            holds = said and refusal in said[0] and test["failures"][0]["trace"][-1]["line"] == test["line"] + 1 + len(steps)
        if not holds:
            wrong.append(f"{title}: {steps}\n  {said or test['status']}")
    assert not wrong, "\n".join(wrong)
