"""A real kernel, whose messages come and go as lines of JSON."""

import json
import sys
import threading

from jupyter_client.manager import start_new_kernel

manager, client = start_new_kernel(stdout=sys.stderr)


def pass_on_output():
    while message := client.get_iopub_msg():
        cause = message["parent_header"].get("msg_type")
        print(json.dumps([message["msg_type"], cause, message["content"]]), flush=True)


threading.Thread(target=pass_on_output, daemon=True).start()
for line in sys.stdin:
    client.shell_channel.send(client.session.msg(*json.loads(line)))
manager.shutdown_kernel(now=True)
