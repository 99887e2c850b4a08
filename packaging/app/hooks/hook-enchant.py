"""The stock hook copies the build machine's Enchant. Ours takes only what the wheel brings."""

from PyInstaller.utils.hooks import collect_data_files

datas = collect_data_files("enchant")
excludedimports = ["enchant.checker"]
