"""Run by suite/python.rs, beside a headless Slant on the board 2x2:i."""

import os
import threading
import time

import neap_puzzle_client as client


def changes(act, timeout):
    """What wait_for_change says while `act` is done again and again."""
    done = threading.Event()

    def keep_acting():
        while not done.wait(0.02):
            act()

    thread = threading.Thread(target=keep_acting)
    thread.start()
    try:
        return client.wait_for_change("id.txt", timeout)
    finally:
        done.set()
        thread.join()


def pretend_resize():
    staged = client.folder() / "staged"
    staged.write_text(f"2x2:i\npx {time.monotonic_ns()} 1\n")
    os.replace(staged, client.folder() / "id.txt")


assert client.read_id() == ("2x2:i", 129, 129)
assert client.slant_cell_center(0, 0) == (48, 48)
assert client.read_layout()["r1c2"] == (64, 32, 32, 32)
answers = client.play("L {} {}".format(*client.slant_cell_center(1, 0)), "# passed over", "L 1 1")
assert [entry.result for entry in answers] == ["ok", "no change"]
assert client.read_status()["cells"] == ".,\\,.,." and "\\" in client.read_state()

try:
    client.play("click r7c7", "undo")
    raise AssertionError("a bad target was taken")
except client.Refused as refusal:
    assert refusal.reason.startswith("there is no target") and client.read_status()["moves"] == "0"

assert not changes(pretend_resize, 0.3)
assert changes(lambda: client.send("gameid 2x2:i"), 30)

with client.Log() as log:
    client.play("say before")
    os.replace(client.folder() / "log.txt", client.folder() / "log.old")
    client.play("say after")
    assert [entry.command for entry in log.read() if entry.command.startswith("say")] == ["say before", "say after"]

assert client.play("quit")[0].result == "ok"
try:
    client.play("undo")
    raise AssertionError("a game that has ended answered")
except client.NoGame:
    print("all held")
