"""A board on a page, handled as a player would and found by the page contract."""

import json
import time
from contextlib import contextmanager

from playwright.sync_api import expect

from freecell_widget import Position
from tests.browser.hosts import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)

IMPORTS = "from freecell_widget import *\n"
STATUS = "board.querySelector('[role=status]').textContent"


def show(notebook, arguments="", name="game"):
    return Board(notebook.run(f"{IMPORTS}{name} = FreeCell({arguments})\n{name}"))


def position_in(notebook, name="game", rules=None):
    return Position.parse(notebook.python(f"{name}.position"), rules=rules)


class Board:
    """Like a player, it acts on what it sees, so each action waits for Python's answers."""

    def __init__(self, container):
        self.root = container.locator(".freecell")
        self._unanswered = container.locator(".freecell[data-unanswered]")
        self._is_hurried = False
        self.page = self.root.page
        # Each time that `expect` misses an element, it describes the whole page, which is slow.
        self.root.wait_for()
        self.status = self.root.get_by_role("status")
        self.timer = self.root.get_by_role("timer")
        self.centre()

    @contextmanager
    def hurried(self):
        """In the block, nothing waits for Python, which may be busy or gone."""
        self._is_hurried = True
        yield
        self._is_hurried = False

    def answered(self):
        """Wait until Python's answer to each command so far is drawn."""
        if not self._is_hurried:
            self._unanswered.wait_for(state="detached")

    def centre(self):
        self.root.evaluate("board => board.scrollIntoView({block: 'center'})")
        self.rest()

    def card(self, name):
        return self.root.locator(f'[data-card="{name}"]')

    def slot(self, name):
        return self.root.locator(f'[data-slot="{name}"]')

    def _place(self, name):
        return self.card(name) if len(name) == 2 and name.isupper() else self.slot(name)

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        self.answered()
        for name in names:
            self.button(name).click()
            self.answered()

    def download(self, name, folder):
        """Press that button, and return the file that it gives."""
        with self.page.expect_download() as download:
            self.press(name)
        download.value.save_as(path := folder / download.value.suggested_filename)
        return path

    def upload(self, name, *paths):
        with self.page.expect_file_chooser() as chooser:
            self.press(name)
        chooser.value.set_files(paths)

    def controls_under_the_table(self):
        controls = self.root.locator(":is(.fc-notice, .fc-tools) :is(button, input):visible")
        return controls.evaluate_all("all => all.map(it => it.ariaLabel ?? it.textContent)")

    def expect_marked(self, attribute, *names):
        """Exactly these cards and piles have the attribute."""
        for name in names:
            expect(self._place(name)).to_have_attribute(attribute, "")
        expect(self.root.locator(f"[{attribute}]")).to_have_count(len(names))

    def rest(self):
        """Wait until Python has answered, and nothing has moved for a few frames."""
        self.answered()
        self.root.evaluate(
            """async board => {
                for (let calm = 0, before; calm < 4; ) {
                    await new Promise(requestAnimationFrame);
                    const now = JSON.stringify(board.getBoundingClientRect());
                    const isMoving = now !== before || board.getAnimations({subtree: true}).length;
                    calm = isMoving ? 0 : calm + 1;
                    before = now;
                }
            }"""
        )

    def spot(self, name):
        """A point on the visible strip of a card, or on a pile's place."""
        box = self._place(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["width"] / 7

    def click(self, *names):
        self.rest()
        for name in names:
            self.page.mouse.click(*self.spot(name))
        self.answered()

    def double_click(self, name):
        self.rest()
        self.page.mouse.dblclick(*self.spot(name))

    def double_tap(self, name, slip=0):
        """The taps carry their own times, so that a busy computer cannot part them."""
        self.rest()
        (x, y), start = self.spot(name), time.time()
        send = self.page.context.new_cdp_session(self.page).send
        touches = [[{"x": x, "y": y}], [], [{"x": x + slip, "y": y + slip}], []]
        for number, points in enumerate(touches):
            touch = {"type": "touchStart" if points else "touchEnd", "touchPoints": points}
            send("Input.dispatchTouchEvent", {**touch, "timestamp": start + number * 0.05})

    def lift(self, name, to):
        """Drag without letting go. `to` is a name or a point."""
        self.rest()
        target = self.spot(to) if isinstance(to, str) else to
        self.page.mouse.move(*self.spot(name))
        self.page.mouse.down()
        self.page.mouse.move(*target, steps=3)

    def drag(self, name, to):
        self.lift(name, to)
        self.page.mouse.up()
        self.answered()

    def type(self, keys):
        self.answered()
        self.root.focus()
        self.page.keyboard.type(keys)
        self.answered()

    @contextmanager
    def expecting_a_moment(self, condition):
        """In the block or soon after it, a JavaScript `condition` on `board` holds.

        The page itself watches, so the moment may be too short for a test to catch.
        """
        watcher = self.root.evaluate_handle(
            f"""board => {{
                const watcher = new MutationObserver(() => {{
                    watcher.hasSeen = {condition};
                    if (watcher.hasSeen) watcher.disconnect();
                }});
                const changes = {{attributes: true, characterData: true, childList: true}};
                watcher.observe(board, {{...changes, subtree: true}});
                return watcher;
            }}"""
        )
        yield
        self.page.wait_for_function("it => it.hasSeen", arg=watcher, polling=50)

    def expecting_to_say(self, words):
        return self.expecting_a_moment(f"{STATUS}.includes({json.dumps(words)})")

    def expect_pile(self, card, pile):
        expect(self.card(card)).to_have_attribute("data-pile", pile)

    def expect_moves(self, count):
        expect(self.root.locator("[data-moves]")).to_have_attribute("data-moves", str(count))

    def expect_status(self, status):
        expect(self.root).to_have_attribute("data-status", status)

    def expect_position(self, position):
        """Every card is in its pile, and drawn there in the right order."""
        names = [*"12345678", *"abcdefg"[: len(position.cells)], "hc", "hd", "hh", "hs"]
        piles = {name: [str(card) for card in position.pile(name)] for name in names}
        self.page.wait_for_function(
            """([board, piles]) => Object.entries(piles).every(([pile, cards]) => {
                const slot = board.querySelector(`[data-slot="${pile}"]`)?.getBoundingClientRect();
                let above = -Infinity;
                return slot && cards.every(name => {
                    const card = board.querySelector(`[data-card="${name}"]`);
                    const {x, y} = card.getBoundingClientRect();
                    const fits = /\\d/.test(pile) ? y > above + 5 : Math.abs(y - slot.y) < 1;
                    above = y;
                    return card.dataset.pile === pile[0] && Math.abs(x - slot.x) < 1 && fits;
                });
            })""",
            arg=[self.root.element_handle(), piles],
        )
