"""The built programs and libraries themselves."""

import re
import subprocess

from harness import BUILD


def test_no_library_is_looked_for_in_the_working_folder():
    files = [BUILD / "bin/uit", *BUILD.glob("lib/libuit*.so"), *filter(lambda f: f.is_file(), BUILD.glob("lib/uit/**/*"))]
    sections = subprocess.run(["readelf", "-d", *files], capture_output=True, text=True, check=True).stdout
    folders = [folder for path in re.findall(r"runpath: \[(.*)\]", sections) for folder in path.split(":")]
    assert folders and all(folder.startswith(("/", "$ORIGIN")) for folder in folders), folders
