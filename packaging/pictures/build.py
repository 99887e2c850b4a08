"""Copies the pictures that resources/pictures/matches.txt names out of OpenMoji's npm package.

mkdir -p build && npm pack openmoji@17.0.0 --pack-destination build
python packaging/pictures/build.py build/openmoji-17.0.0.tgz
"""

import argparse
import base64
import hashlib
import shutil
import tarfile
from pathlib import Path

from wordshelf.bundled import resource
from wordshelf.words.pictures import DRAWINGS, meanings

RELEASE = "17.0.0"
# As `npm view openmoji@17.0.0 dist.integrity` prints it. Other drawings need another review.
SHA512 = "EBnYrNGdcdw+OSXmENeNE1yBNRu6tOraTmoOyUbJkTmvT/+XETp8RZLSJFzD3lrPc5N9CzsyPnRTk0Vp4UaI9w=="


def build(package: Path) -> None:
    if hashlib.sha512(package.read_bytes()).digest() != base64.b64decode(SHA512):
        raise SystemExit(f"{package} is not the package of OpenMoji {RELEASE}")
    wanted = {f"package/color/svg/{meaning.picture}.svg" for meaning in meanings()}
    wanted.add("package/LICENSE.txt")
    with tarfile.open(package) as archive:
        files = {m.name: archive.extractfile(m).read() for m in archive if m.name in wanted}
    if missing := wanted - files.keys():
        raise SystemExit(f"OpenMoji {RELEASE} lacks {', '.join(sorted(missing))}")
    folder = resource(DRAWINGS)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for name, content in files.items():
        (folder / Path(name).name).write_bytes(content)
    print(f"{len(files) - 1} pictures, {sum(map(len, files.values())) / 1e6:.1f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", type=Path)
    build(parser.parse_args().package)
