"""What lets a learner install the site, and use it with no network."""

import json
import shutil
from pathlib import Path

from .head import FELT, ICON, MANIFEST
from .tools import WEB

TITLE = "FreeCell"


def make_installable(built: Path) -> None:
    for name in (ICON, "site.js"):
        shutil.copyfile(WEB / name, built / name)
    icon = {"src": ICON, "sizes": "512x512", "type": "image/png", "purpose": "any maskable"}
    manifest = {
        "name": TITLE,
        "start_url": "./",
        "display": "standalone",
        "background_color": FELT,
        "theme_color": FELT,
        "icons": [icon],
    }
    (built / MANIFEST).write_text(json.dumps(manifest), encoding="utf-8")
    worker = built / "service-worker.js"
    worker.write_bytes((WEB / "offline.js").read_bytes() + worker.read_bytes())
