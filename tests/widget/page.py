"""A stand-in for one view, which speaks to a board as the page does."""

import json
import time


class Page:
    """One view. It hears what the widget's comm would send."""

    def __init__(self, board, name="view"):
        self.board, self.name, self.sent, self.messages = board, name, 0, []
        self.snapshot, self.writes = board.get_state()["_snapshot"], 0
        forward = board.comm.send

        def hear(data, **options):
            data = json.loads(json.dumps(data))
            if data["method"] == "custom":
                self.messages.append(data["content"])
            else:
                self.snapshot, self.writes = data["state"]["_snapshot"], self.writes + 1
            forward(data, **options)

        board.comm.send = hear

    def deliver(self, data):
        self.board.comm.handle_msg({"content": {"data": data}, "buffers": []})

    def ask(self, command, **details):
        self.sent += 1
        envelope = {"type": command, "view": self.name, "id": self.sent, "reply": True}
        content = {"seen": self.snapshot["version"], **envelope, **details}
        self.deliver({"method": "custom", "content": content})

        def answers():
            mine = [m for m in self.messages if (m["view"], m["id"]) == (self.name, self.sent)]
            return [message for message in mine if "progress" not in message]

        return eventually(answers)[0]


def eventually(condition):
    for _ in range(6000):
        if value := condition():
            return value
        time.sleep(0.01)
    raise AssertionError("It never happened.")
