"""What PyInstaller cannot see: modules that are found by a game's name, and data files."""

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

# A package whose extra is not installed cannot be imported, and is left out.
hiddenimports = collect_submodules("monsterrules", on_error="ignore")
datas = collect_data_files("monsterrules")
