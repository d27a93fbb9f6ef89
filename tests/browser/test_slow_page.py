"""A page that stalls while a board loads, for longer than anywidget or JupyterLab waits."""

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
# After the next reload, an output looks for its model once, and then not before its time has run
# out and the models have come. A stall of two seconds does that about every other time.
MISS_THE_MODELS = f"""if (sessionStorage.missesModels) {{
    delete sessionStorage.missesModels;
    const [later, {{send}}] = [setTimeout.bind(window), WebSocket.prototype];
    const until = async (it) => {{ while (!await it()) await new Promise(go => later(go, 50)) }};
    const manager = () => {PANEL}.content.rendermime
        .createRenderer("application/vnd.jupyter.widget-view+json")._manager.promise;
    let lookedAt;
    window.setTimeout = (act, ms, ...more) => {{
        if (ms !== 100 || !new Error().stack.includes("get_model")) return later(act, ms, ...more);
        const start = lookedAt = Date.now();
        until(async () => Date.now() > start + 2000 && (await manager()).restoredStatus).then(act);
    }};
    WebSocket.prototype.send = async function (data) {{
        const text = typeof data === "string" ? data : new TextDecoder().decode(data);
        if (text.includes('"request_state')) await until(() => lookedAt);
        send.call(this, data);
    }};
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


def test_a_board_comes_back_when_a_reload_has_missed_its_model(lab):
    # Each model asks for the output to be shown again, and it must be shown once.
    cell = lab.run(f"{IMPORTS}game, other = FreeCell(617), FreeCell(1)\ngame.move('83')\ngame")
    lab.page.add_init_script(MISS_THE_MODELS)
    lab.page.evaluate("sessionStorage.missesModels = true")
    with lab.page.expect_console_message(lambda it: "model not found" in it.text):
        lab.reload()
    board = Board(cell)
    board.type("53")
    board.expect_moves(2)
    expect(cell.locator(".freecell-still")).to_be_hidden()
    assert lab.python("game.move_count") == "2"
