"""What each of the site's pages begins with: its icon, and what its scripts need to know."""

from importlib import metadata

from ..language.catalogues import LANGUAGES, translated
from ..language.sentences import say
from ..pictures.markup import Markup, h, joined, json_html

ICON, MANIFEST, FELT = "icon.png", "manifest.webmanifest", "#17663d"


def head(language: str | None, **settings: object) -> Markup:
    """For a page that is one folder below the site's root. web/site.js reads the settings."""
    shared = {
        "language": language,
        "liteVersion": metadata.version("jupyterlite-core"),
        "words": {code: translated(_words(), code) for code in LANGUAGES},
    }
    tags = (
        h("link", rel="manifest", href=f"../{MANIFEST}"),
        h("link", rel="icon", href=f"../{ICON}"),
        h("link", rel="apple-touch-icon", href=f"../{ICON}"),
        h("meta", name="theme-color", content=FELT),
        h("script", json_html(shared | settings), id="freecell-site", type="application/json"),
    )
    return joined(tags)


def _words() -> dict[str, str]:
    return {
        "fetching": say("Downloading the game…"),
        "starting": say("Starting the game…"),
        "dealing": say("Laying out the cards…"),
        "failed": say("The game could not start. Reload the page, or ask your teacher."),
        "not_stored": say("This browser cannot keep your work here. Use Hand in before you leave."),
        "notebooks": say("Notebooks"),
        "hidden_version": say(
            "Your copy of {file} hides another version on this site.", file="{file}"
        ),
        "open_beside": say("Open it beside mine"),
    }
