"""uit vocabulary, and vocabularies that are broken or use each other."""

import json

from harness import ROOT

CONFIG = ("--config", ROOT / "examples/order-desk/uit.toml")


def test_list_has_the_project_s_steps_and_the_standard_ones(project):
    text = project.uit("vocabulary", "list", *CONFIG, status=0).stdout
    assert text.index("Add {qty: int} × {product: text} to the cart") < text.index("Click {target: target}")
    steps = json.loads(project.uit("vocabulary", "list", "--json", *CONFIG, status=0).stdout)
    assert {"order-desk:cartTotalIs", "uit-ui:click"} <= {step["name"] for step in steps}


def test_describe_takes_an_id_or_a_full_name(project):
    step = json.loads(project.uit("vocabulary", "describe", "addQtyToCart", "--json", *CONFIG, status=0).stdout)
    assert step["aliases"] == ["Add {qty: int} x {product: text} to the cart"]
    assert step["parameters"][1] == {"name": "product", "type": "text", "choices": 'The values of column "Product" in table "Products"'}
    assert "provides: reset" in project.uit("vocabulary", "describe", "reset", *CONFIG, status=0).stdout
    assert "copies: int = 1" in project.uit("vocabulary", "describe", "order-desk:importCart", *CONFIG, status=0).stdout
    assert "did you mean addToCart?" in project.uit("vocabulary", "describe", "adToCart", *CONFIG, status=2).stderr


def test_the_rest_of_a_vocabulary_works_without_its_broken_step(project):
    project.write("v.uitv", 'vocabulary v\nact bad "Be bad"\n  Nonsense\nend\nact good "Be good"\n  Write "" to the file "a"\nend\n')
    project.write("a.uit", 'use v\ntest "t"\n  Be good\n  check the file "a" exists\nend\n')
    assert "Be bad  (left out: " in project.uit("vocabulary", "list", status=0).stdout
    project.uit("run", ".", status=0)
    project.uit("check", "a.uit", status=0)
    project.uit("check", "v.uitv", status=1)


def test_vocabularies_may_use_each_other(project):
    project.write("a.uitv", 'vocabulary a\nuse b\nconst name = "x"\nact one "One"\n  Two\nend\nact three "Three"\n  Write "3" to the file {name}\nend\n')
    project.write("b.uitv", 'vocabulary b\nuse a\nact two "Two"\n  Three\nend\n')
    project.write("t.uit", 'use a\ntest "t"\n  One\n  check the file {name} contains "3"\nend\n')
    project.uit("check", ".", status=0)
    project.uit("run", status=0)
