"""A stand-in for one view, which speaks to a board as the page does."""

import json
import time
from unittest.mock import Mock


class Page:
    """One view. It hears what the widget's comm would send."""

    def __init__(self, board, name="view"):
        self.board, self.name, self.sent, self.messages = board, name, 0, []
        self.snapshot, self.writes = board.get_state()["_snapshot"], 0
        if getattr(board.comm, "kernel", True) is None:  # then ipywidgets 7 would send nothing
            from ipykernel.kernelbase import Kernel

            board.comm.kernel = Mock(spec=Kernel, shell=None)
        forward = board.comm.send

        def hear(data, **options):
            data = json.loads(json.dumps(data))
            if data["method"] == "custom":
                self.messages.append(data["content"])
            elif "_snapshot" in data["state"]:
                self.snapshot, self.writes = data["state"]["_snapshot"], self.writes + 1
            forward(data, **options)

        board.comm.send = hear

    def deliver(self, data):
        self.board.comm.handle_msg({"content": {"data": data}, "buffers": []})

    def send(self, command, **details):
        self.sent += 1
        envelope = {"type": command, "view": self.name, "id": self.sent, "reply": True}
        content = {"seen": self.snapshot["version"], **envelope, **details}
        self.deliver({"method": "custom", "content": content})
        return self.sent

    def go_on(self):
        """Let Python search for a moment. Returns whether it wants to go on."""
        self.deliver({"method": "custom", "content": {"type": "continue", "view": self.name}})
        return self.messages[-1]["unfinished"]

    def settle(self):
        while self.go_on():
            pass
        return self.snapshot

    def heard(self, number):
        return [m for m in self.messages if (m["view"], m.get("id")) == (self.name, number)]

    def answer(self, number):
        return next((message for message in self.heard(number) if "news" not in message), None)

    def ask(self, command, **details):
        number = self.send(command, **details)
        while not self.answer(number):
            assert self.go_on() or self.answer(number), "The command was never answered."
        return self.answer(number)


def eventually(condition):
    for _ in range(6000):
        if value := condition():
            return value
        time.sleep(0.01)
    raise AssertionError("It never happened.")
