"""The report's page, with real clicks and keys in Chromium. It leaves its screenshots in build/report-screenshots."""

import pytest

from debugging.browser import Browser
from harness import BUILD, ROOT, Project
from running.support import results

SCREENSHOTS = BUILD / "report-screenshots"
SCRIPT = """
    use order-desk

    before each
      Open a new order for "Ada Shop Ltd"
    end

    test "Ten gel pens get the bulk discount" @cart @prices
      Add "A4 paper, 500 sheets" to the cart
      Add 10 × "Gel pen, black" to the cart
      check table "Cart" has 2 rows
      check the cart total is "€17.00" within 200 ms
    end

    test "The cart looks as it did" @cart
      Add "Gel pen, black" to the cart
      Set the quantity of "Gel pen, black" to {int(env("PENS"))}
      check table "Cart" looks like "cart" within 200 ms
    end

    test "An order can be placed" @checkout
      Add "Gel pen, black" to the cart
      Check out with PO number "PO-7"
      Place the order
    end
    """
SHOWN = "$$('.test').filter((test) => test.checkVisibility()).map((test) => test.querySelector('.title').textContent)"
COUNTS = "$$('nav label').map((label) => label.textContent.trim()).join()"
CHOSEN = "$('.test[open] .step[aria-current] .text').textContent"


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    browser = Browser(tmp_path_factory.mktemp("profile"))
    yield browser
    browser.close()


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("desk"))
    vocabulary = ROOT / "examples/order-desk/uitest/vocabulary/order-desk.uitv"
    project.write("order-desk.uitv", vocabulary.read_bytes())
    project.write("uit.toml", f"[app]\ncommand = ['{BUILD}/bin/order-desk']\n")
    project.write("cart.uit", SCRIPT)
    project.uit("run", "--name", "looks", "--update-snapshots", env={"PENS": "2"}, status=0)
    project.uit("run", "--report", "report", env={"PENS": "12"}, status=1)
    project.page = (project.folder / "report/index.html").as_uri()
    return project


def test_a_chosen_step_shows_its_screen_and_target(browser, desk):
    browser.open(desk.page)
    assert browser.value(CHOSEN) == 'check label "Total" in {newOrder} shows {total}'
    assert browser.value("$('.viewer img').getAttribute('src')") == results(desk)["tests"][0]["failures"][0]["screenshot"]
    browser.click(".start .text")
    assert browser.value(CHOSEN) == "The app starts"
    for key in "ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowDown":
        browser.press(key)
    assert browser.value(CHOSEN) == "Set the quantity of {product} to {qty}"
    step = results(desk)["tests"][0]["steps"][2]["steps"][1]
    assert browser.value("$('.viewer img').getAttribute('src')") == step["screenshot"]
    picture, mark = browser.box(".viewer img"), browser.box(".target")
    scale = browser.value("$('.viewer img').naturalWidth") / picture["width"]
    assert (mark["x"] - picture["x"]) * scale == pytest.approx(step["target"]["x"], abs=2)
    assert (mark["y"] - picture["y"]) * scale == pytest.approx(step["target"]["y"], abs=2)
    browser.screenshot(SCREENSHOTS / "steps.png")
    browser.open(browser.value("location.href"))
    assert browser.value(CHOSEN) == "Set the quantity of {product} to {qty}"


def test_search_tags_and_links_are_in_the_address(browser, desk):
    browser.open(desk.page)
    browser.click("#search")
    browser.type("po-7")
    assert browser.value(SHOWN) == ["An order can be placed"]
    assert browser.value(COUNTS) == "all 1,failed 0,flaky 0,passed 1,skipped 0"
    assert browser.value("[$('.hit').textContent, $('.hit mark').textContent]") == ['Check out with PO number "PO-7"', "PO-7"]
    browser.open(browser.value("location.href"))
    assert browser.value(SHOWN) == ["An order can be placed"]
    browser.click(".hit")
    assert browser.value("document.activeElement.firstChild.textContent") == 'Check out with PO number "PO-7"'

    browser.open(desk.page)
    browser.click(".test button.tag")
    assert browser.value("location.hash") == "#tag=cart"
    assert browser.value(COUNTS) == "all 2,failed 2,flaky 0,passed 0,skipped 0"
    browser.click("#tag")
    browser.click("[value=passed]")
    assert (browser.value("location.hash"), browser.value(SHOWN)) == ("#status=passed", ["An order can be placed"])
    browser.open(browser.value("$('[data-status=passed] .link').href"), height=400)
    browser.settle()
    assert browser.value("$('[data-status=passed]').open")
    assert browser.box("nav")["bottom"] <= browser.box("[data-status=passed]")["top"] < 380


def test_compared_pictures_have_a_slider_and_full_size(browser, desk):
    browser.open(desk.page + "#q=looks+as", width=390)
    browser.click(".slider [type=range]")
    for _ in range(30):
        browser.press("ArrowRight")
    assert browser.value("getComputedStyle($('.stage img + img')).clipPath") == "inset(0px 70% 0px 0px)"
    natural = browser.value("$('.stage img').naturalWidth")
    assert browser.box(".stage img")["width"] < natural
    browser.click(".slider [type=checkbox]")
    assert browser.box(".stage img")["width"] == natural
    browser.open(desk.page + "#q=looks+as")
    browser.screenshot(SCREENSHOTS / "slider.png")


def test_on_a_phone_titles_have_room_and_the_bar_hides_no_focus(browser, desk):
    browser.open(desk.page, width=390, height=700)
    browser.screenshot(SCREENSHOTS / "phone.png")
    assert browser.value("document.documentElement.scrollWidth") <= 390
    assert browser.box(".test > summary > .text")["width"] > 300
    browser.click("[data-status=passed] .status")
    hidden = "const top = document.activeElement.getBoundingClientRect().top; "
    hidden += "!document.activeElement.closest('nav') && top < $('nav').getBoundingClientRect().bottom - 1"
    for _ in range(22):
        browser.press("Tab", shift=True)
        assert not browser.value(hidden), browser.value("document.activeElement.outerHTML")
    browser.screenshot(SCREENSHOTS / "phone-steps.png")


def test_the_last_of_many_tests_opens_and_is_searched(browser, project):
    awkward = "</script><!-- <b>&amp;"
    tests = "".join(f'test "t{n}"\n  let word = "w{n}x {awkward}"\nend\n' for n in range(400))
    project.write("a.uit", tests)
    project.uit("run", "a.uit", "--report", "report", status=0)
    browser.open((project.folder / "report/index.html").as_uri() + "#q=w399x+<b>")
    assert browser.value(SHOWN) == ["t399"]
    browser.click(".test:not([hidden]) .status")
    assert browser.value(CHOSEN) == f'let word = "w399x {awkward}"'
