"""The build backend of pyproject.toml. Unlike setuptools it need not be fetched, so the hooks install offline."""

from pathlib import Path
from zipfile import ZipFile


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    name, folder = "uit_hooks-0-py3-none-any.whl", "uit_hooks-0.dist-info"
    with ZipFile(Path(wheel_directory) / name, "w") as wheel:
        wheel.writestr(f"{folder}/METADATA", "Metadata-Version: 2.1\nName: uit-hooks\nVersion: 0\n")
        wheel.writestr(f"{folder}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{folder}/RECORD", "")
    return name
