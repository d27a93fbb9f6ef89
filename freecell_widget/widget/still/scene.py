"""What a board's still picture shows, and its text and HTML."""

from typing import NamedTuple
from urllib.parse import quote

from ...engine.display.drawing import Drawing
from ...engine.position import Position, card_names
from ...language.catalogues import translated
from ...language.sentences import paragraph, say, say_as, say_count
from ...pictures.markup import Content, h, text_html
from ...pictures.position import position_html
from ...pictures.position_svg import position_svg
from ..screen import Screen


class Scene(NamedTuple):
    caption: str
    task: str = ""  # a lesson's
    position: Position | None = None  # None while the board hides the cards
    drawing: Drawing | None = None
    language: str = "en"
    studies: tuple[str, ...] = ()  # the texts of those that no file keeps

    def as_text(self, *, in_a_notebook: bool) -> str:
        note = self._note() if in_a_notebook else ""
        parts = (self.caption, self.task, note, str(self.position or ""), *self.studies)
        return "\n".join(filter(None, parts)).rstrip()

    def as_html(self) -> Content:
        cards = (self._drawn(), position_html(*card_names(self.position))) if self.position else ()
        summary = translated(say("The text of a study that was written here"), self.language)
        studies = (h("details", h("summary", summary), h("pre", text)) for text in self.studies)
        note = h("div", h("small", self._note()))
        return text_html("p", self.task), cards, text_html("p", self.caption), note, studies

    def _note(self) -> str:
        return translated(say("This is a picture. Run the cell to play."), self.language)

    def _drawn(self) -> Content:
        """Hidden, unless the notebook is trusted and so keeps the picture's styles."""
        if not (self.position and self.drawing):
            return None
        svg = position_svg(*card_names(self.position), *self.drawing)
        name = translated(say("The position, with arrows"), self.language)
        picture = h("img", alt=name, src=f"data:image/svg+xml,{quote(svg)}")
        return h("div.freecell-drawn", picture, style="display:none")


def scene_on(screen: Screen) -> Scene:
    language = screen.settings.language
    studies = () if screen.keeper.is_keeping else screen.keeper.studies.edited()
    return translated(_in_english(screen), language)._replace(language=language, studies=studies)


def _in_english(screen: Screen) -> Scene:
    if screen.stack.covers:
        return Scene(say("This FreeCell board was left on its menu."))
    play, current = screen.play, screen.play.now()
    caption = say(
        "{subject}: {moves}, {state}.",
        subject=play.subject,
        moves=say_count("{count} move", "{count} moves", current.move_count),
        state=_state_in_words(play.state),
    )
    if current.status == "paused":
        return Scene(paragraph(caption, say("The cards are hidden.")))
    drawing = screen.drawing
    return Scene(
        caption, play.task, current.position, drawing if drawing and any(drawing) else None
    )


def _state_in_words(state: str) -> str:
    return {
        "playing": say_as("a game", "in play"),
        "paused": say_as("a game", "paused"),
        "won": say_as("a game", "won"),
        "timed_out": say_as("a game", "out of time"),
        "done": say_as("a step", "done"),
        "failed": say_as("a step", "failed"),
    }[state]
