"""Work that takes long, or is large, is no hang."""

APP = """
    import sys, time
    from PyQt6.QtWidgets import QApplication, QFormLayout, QLineEdit, QWidget

    app = QApplication(sys.argv)
    window = QWidget()
    form = QFormLayout(window)
    for number in range(int(sys.argv[1])):
        field = QLineEdit()
        field.textEdited.connect(lambda: time.sleep(0.1))
        form.addRow(f"Name {number % 30}:", field)
    window.show()
    app.exec()
    """


def test_typing_may_outlast_the_steps_time_limit(project):
    text = "slowly" * 7
    project.write("a.uit", f"""
        test "It"
          check the field exists
          Type "{text}" into the field within 500 ms
          check the field shows "{text}"
        end
        """)
    project.uit("run", "a.uit", "--", "/usr/bin/python3", project.write("app.py", APP), 1, status=0)


def test_among_many_fields_inspect_still_tells_namesakes_apart(project):
    tree = project.uit("inspect", "--", "/usr/bin/python3", project.write("app.py", APP), 31, status=0).stdout
    lines = [line.strip() for line in tree.splitlines()]
    assert 'field "Name 29"' in lines and 'field "Name 0"' not in lines
    assert sum(line.startswith('field "Name 0" number') for line in lines) == 2
