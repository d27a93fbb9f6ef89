"""The catalogues keep to the rules at their tops, and the pieces read well when they are joined."""

import re

import pytest

from freecell_widget import Game, lessons, puzzles, solve
from freecell_widget.language.catalogues import translated
from freecell_widget.language.sentences import all_of, say
from freecell_widget.language.spanish import filled_in_spanish
from scripts.catalogues import read
from tests.language.test_catalogues import forms
from tests.language.test_languages import texts_of

CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]"
CARD_PLACE = r"\{(?:cards?|bases?|rival|blocker|head)\}"
# Each was once used, and misleads or is not what players say.
AVOIDED = {
    "es": r"(?i)escalera|\breparto|\balumn|\b(?:tapa|recib|necesita)\w* a(?:l| la) [\dAJQK{]",
    "zh": r"顺子|双胞胎|致败|练习单|胜法|某一列|(?<![直链连间])接(?![龙着受近]|下来)",
}


def translations(language):
    return [text for it in read(language) if it.id for text in forms(it.string)]


@pytest.mark.parametrize("language", AVOIDED)
def test_no_translation_has_a_word_that_the_glossary_replaces(language):
    assert [it for it in translations(language) if re.search(AVOIDED[language], it)] == []


@pytest.mark.parametrize(
    ("template", "cards", "expected"),
    [
        ("Sube el {cards}.", "10♥", "Sube el 10♥."),
        ("El {cards} sube.", "Q♠", "La Q♠ sube."),
        ("debajo del {cards}", "J♣", "debajo de la J♣"),
        ("debajo del {cards}", "K♣, Q♥ y A♦", "debajo del K♣, la Q♥ y el A♦"),
        ("debajo del {cards}", "cinco cartas", "debajo de cinco cartas"),
        ("espacio al {cards}", "Q♥ J♠", "espacio al grupo Q♥ J♠"),
        ("espacio al {cards}", "Q♥", "espacio a la Q♥"),
        ("El {cards} suben.", "cinco cartas", "Cinco cartas suben."),
        ("nivel {cards} {{el}}", "Q♥", "nivel Q♥ {el}"),
    ],
)
def test_a_spanish_article_agrees_with_its_cards(template, cards, expected):
    assert filled_in_spanish(template, {"cards": cards}) == expected


def test_only_our_own_articles_are_made_to_agree():
    title = "el Q♥ de el {card}"
    assert translated(say("Class report: {title}", title=title), "es").endswith(f": {title}")
    cards = all_of(["J♦", "8♣"])
    assert translated(say("{card} is under {cards}.", card="Q♠", cards=cards), "es") == (
        "La Q♠ está debajo de la J♦ y el 8♣."
    )


def test_each_place_for_a_card_in_a_spanish_sentence_has_its_article():
    """The page's own messages are labels, and it makes no article agree."""
    faults = []
    for message in read("es"):
        on_page = any(file.startswith("js/") for file, _ in message.locations)
        for text in forms(message.string) if message.id else ():
            is_label = re.match(rf"{CARD_PLACE}(?:,|.*[^.]$)", text)
            if on_page:
                is_wrong = re.search(rf"(?i)\b(?:el|del|al) {CARD_PLACE}", text)
            else:
                is_wrong = not is_label and re.search(rf"(?<![EeAa]l ){CARD_PLACE}", text)
            if is_wrong or re.search(r"(?i)\b(?:el|del|al) \{(?:count|number|step|deal)\}", text):
                faults.append(text)
    assert faults == []


def test_each_card_has_the_right_article_in_a_whole_game_and_in_every_lesson():
    game = Game(617, language="es")
    game.play(solve(617, effort="quick").moves[:12])
    said = []
    while game.status == "playing":
        hint = game.hint()
        said += [hint.text, hint.aim or ""]
        game.move(hint.move)
    for lesson in [*lessons(language="es"), puzzles(60, seed=1, language="es")]:
        said += texts_of(lesson)
    named = re.findall(rf"(\w*) ?\b({CARD})((?: {CARD})*)", "\n".join(said))
    assert len(named) > 500

    def articles(card, rest):
        if rest:
            return {"grupo", "secuencia"}
        return {"la"} if card[0] in "JQ" else {"el", "del", "al"}

    assert [it for it in named if it[0].lower() not in articles(*it[1:])] == []
    assert re.findall(r"(?i)\b(?:de el|a el|(?:el|la|del|al) (?:el|la))\b", " ".join(said)) == []
