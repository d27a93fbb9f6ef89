"""A page that stalls while a board loads, for longer than anywidget waits."""

from playwright.sync_api import expect

from tests.browser.board import IMPORTS, Board, show
from tests.browser.hosts import PANEL

# The next board's time runs out at the moment when its script starts to load.
STALL = """() => {
    const [{timeout}, {createObjectURL}, timer] = [AbortSignal, URL, new AbortController()];
    AbortSignal.timeout = () => timer.signal;
    URL.createObjectURL = (blob) => {
        [AbortSignal.timeout, URL.createObjectURL] = [timeout, createObjectURL];
        timer.abort();
        return URL.createObjectURL(blob);
    };
}"""
# As in a host whose comms keep the listener that they were first given.
FIX_LISTENERS = f"""() => {{
    const comm = [...{PANEL}.sessionContext.session.kernel._comms.values()][0];
    const prototype = Object.getPrototypeOf(comm);
    const usual = Object.getOwnPropertyDescriptor(prototype, "onMsg");
    Object.defineProperty(prototype, "onMsg", {{...usual, set(listener) {{
        if (this.onMsg) throw new Error("This comm has a listener.");
        usual.set.call(this, listener);
    }}}});
    window.freeListeners = () => Object.defineProperty(prototype, "onMsg", usual);
}}"""


def stalled_board(lab, name):
    lab.page.evaluate(STALL)
    return show(lab, "617", name)


def test_a_move_that_a_cell_made_during_a_stall_is_shown(lab):
    lab.page.evaluate(STALL)
    cell = lab.run(f"{IMPORTS}game = FreeCell(617)\ngame.move('83')\ngame")
    Board(cell).expect_moves(1)


def test_the_board_works_after_a_stall_or_else_says_how_to_recover(lab, request):
    board = stalled_board(lab, "game")
    board.type("83")
    board.expect_moves(1)
    lab.do("game.move('53')")
    board.expect_pile("JC", "3")
    board.type("12")
    expect(board.status).to_contain_text("cannot go on")
    Board(lab.run("game")).expect_moves(2)

    lab.page.evaluate(FIX_LISTENERS)
    request.addfinalizer(lambda: lab.page.evaluate("void freeListeners()"))
    deaf = stalled_board(lab, "other")
    expect(deaf.status).to_contain_text("Reload the page")
    deaf.drag("QH", "KC")
    deaf.type("6a")
    deaf.expect_pile("QH", "8")
    assert lab.python("other.move_count") == "0"
