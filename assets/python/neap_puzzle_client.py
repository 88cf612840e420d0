"""A client for Parlour's file channel; see parlour-channel(6).

It has the name and the calls of the client that came with the neap edition of Simon Tatham's puzzles, so programs
written for that one find it. Run it by itself to watch the board and type commands.
"""

from __future__ import annotations

import fcntl
import os
import re
import select
import sys
import time
import uuid
from pathlib import Path
from typing import BinaryIO, NamedTuple

POLL_SECONDS = 0.005
MOST_GAMES = 64

_folder: Path | None = None


class Refused(Exception):
    """The game refused a command. `answers` has the answer to every command of that call."""

    def __init__(self, refusal: Entry, answers: list[Entry]) -> None:
        self.command = refusal.command
        self.reason = refusal.result.removeprefix("error: ")
        self.answers = answers
        super().__init__(f"{self.command}: {self.reason}")


class NoGame(ConnectionError):
    """No running game holds the channel."""


class Identity(NamedTuple):
    """What id.txt holds: the game ID, and the board's size in pixels."""

    game_id: str
    width: int
    height: int


class Entry(NamedTuple):
    """A line of log.txt."""

    serial: int
    who: str
    command: str
    result: str


def use(path: str | os.PathLike[str] | None) -> None:
    """Names the channel's folder, as -channel does for the game. None goes back to looking for it."""
    global _folder
    _folder = None if path is None else Path(path)


def is_live(path: Path | None = None) -> bool:
    """Whether a running game holds the folder."""
    try:
        with open((path or folder()) / "lock", "rb") as lock:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return False


def _usual_folder() -> Path:
    for variable, rest in (("PARLOUR_CHANNEL", ""), ("LOCALAPPDATA", "neap/puzzle"), ("XDG_RUNTIME_DIR", "parlour")):
        if os.environ.get(variable):
            return Path(os.environ[variable], rest)
    return Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state", "parlour/channel")


def folder() -> Path:
    """The channel's folder. The first running game that is found is kept to from then on."""
    global _folder
    if _folder is None:
        first = _usual_folder()
        candidates = [first, *(Path(f"{first}-{number}") for number in range(2, MOST_GAMES + 1))]
        _folder = next(filter(is_live, candidates), None)
    return _folder or _usual_folder()


def read(name: str) -> str:
    """The text of one of the channel's files."""
    try:
        return (folder() / name).read_text(encoding="utf-8")
    except FileNotFoundError:
        if is_live():
            raise
        raise NoGame(f"no game is running on {folder()}") from None


def read_id() -> Identity:
    game_id, pixels = read("id.txt").split("\n")[:2]
    _, width, height = pixels.split()
    return Identity(game_id, int(width), int(height))


def read_state() -> str:
    """The board as text, after the last move of either player."""
    return read("state.txt")


def read_status() -> dict[str, str]:
    pairs = (line.partition(":") for line in read("status.txt").split("\n") if line)
    return {key: value.strip() for key, _, value in pairs}


def read_layout() -> dict[str, tuple[int, int, int, int]]:
    """Each target's x, y, width and height."""
    rows = (line.split() for line in read("layout.txt").splitlines())
    return {name: (int(x), int(y), int(w), int(h)) for name, x, y, w, h in rows}


def send(*commands: str) -> None:
    """Appends commands to move.txt in one write, and does not wait for them."""
    data = "".join(f"{command}\n" for command in commands).encode()
    try:
        with open(folder() / "move.txt", "ab") as moves:
            moves.write(data)
    except FileNotFoundError:
        raise NoGame(f"no game is running on {folder()}") from None


def _look_at(name: str) -> tuple[tuple[int, int], str] | None:
    """A stamp that differs after every rewriting of the file, and its text."""
    try:
        with open(folder() / name, encoding="utf-8") as file:
            facts = os.fstat(file.fileno())
            return (facts.st_ino, facts.st_mtime_ns), file.read()
    except FileNotFoundError:
        return None


def wait_for_change(name: str = "id.txt", timeout: float | None = None) -> bool:
    """Blocks until the game rewrites the file; False if `timeout` seconds pass first.

    For id.txt that means a new puzzle: a change of the board's size alone is passed over.
    """
    began, before = time.monotonic(), _look_at(name)
    while timeout is None or time.monotonic() - began < timeout:
        time.sleep(POLL_SECONDS)
        now = _look_at(name)
        if now is None or now == before:
            continue
        same_id = before is not None and now[1].split("\n")[0] == before[1].split("\n")[0]
        if not (name == "id.txt" and same_id and before is not None and now[1] != before[1]):
            return True
        before = now
    return False


class Log:
    """Follows log.txt from its present end, across its move to log.old. Use it in a `with` statement."""

    def __init__(self) -> None:
        self._file: BinaryIO | None = None
        self._unfinished = b""
        self._reopen()
        if self._file:
            # From the start of the last line, in case that is still being written.
            self._file.seek(max(0, self._file.seek(0, os.SEEK_END) - (1 << 17)))
            self._unfinished = self._file.read().rpartition(b"\n")[2]

    def __enter__(self) -> Log:
        return self

    def __exit__(self, *_: object) -> None:
        if self._file:
            self._file.close()

    def _reopen(self) -> bytes:
        """Moves on to a new log if there is one, and returns the rest of the old."""
        path, old = folder() / "log.txt", self._file
        try:
            if old and os.path.samestat(os.fstat(old.fileno()), path.stat()):
                return b""
            self._file = path.open("rb")
        except FileNotFoundError:
            return b""
        if not old:
            return b""
        with old:
            return old.read()

    def read(self) -> list[Entry]:
        """The entries since the last call."""
        data = self._unfinished + self._reopen() + (self._file.read() if self._file else b"")
        *lines, self._unfinished = data.split(b"\n")
        rows = (line.decode(errors="replace").split("\t") for line in lines)
        return [Entry(int(row[0]), row[1], row[2], row[3]) for row in rows if len(row) == 4]

    def wait(self, timeout: float | None = None) -> list[Entry]:
        """The next entries, or none if `timeout` seconds pass first. Raises NoGame once the game has ended."""
        began, pause = time.monotonic(), POLL_SECONDS / 16
        while True:
            live = is_live()
            if entries := self.read():
                return entries
            if not live:
                raise NoGame(f"no game is running on {folder()}")
            if timeout is not None and time.monotonic() - began >= timeout:
                return []
            time.sleep(pause)
            pause = min(2 * pause, POLL_SECONDS)


def play(*commands: str, timeout: float = 60) -> list[Entry]:
    """Sends commands, waits until the files show their effect, and returns the answer to each.

    Raises Refused for the first that was refused; the others have still run.
    """
    lines = [line.lstrip("\ufeff").strip() for command in commands for line in command.split("\n")]
    lines = [line for line in lines if line and not line.startswith("#")]
    token, deadline = uuid.uuid4().hex, time.monotonic() + timeout
    answers: list[Entry] = []
    if not is_live():
        raise NoGame(f"no game is running on {folder()}")
    with Log() as log:
        send(*lines, f"sync {token}")
        while not any(entry.command == f"sync {token}" for entry in answers):
            try:
                answers += [entry for entry in log.wait(deadline - time.monotonic()) if entry.who == "companion"]
            except NoGame:
                if any(line.lower() == "quit" for line in lines):
                    return answers
                raise
            if time.monotonic() > deadline:
                raise TimeoutError(f"no answer in {timeout} seconds; send('stop') ends a running job")
    # One write is taken whole, so ours are the entries just before the token, whoever else is sending.
    end = [entry.command for entry in answers].index(f"sync {token}")
    _await_status(token)
    answers = answers[max(0, end - len(lines)) : end]
    for entry in answers:
        if entry.result.startswith("error"):
            raise Refused(entry, answers)
    return answers


def _await_status(token: str) -> None:
    """The status is written just after the log. Another client's token may hide ours, so this wait is short."""
    deadline = time.monotonic() + 0.25
    while time.monotonic() < deadline and (seen := _look_at("status.txt")) and f"sync: {token}\n" not in seen[1]:
        time.sleep(POLL_SECONDS / 16)


def slant_cell_center(column: int, row: int, identity: Identity | None = None) -> tuple[int, int]:
    """The pixel at the middle of a Slant cell, both counted from 0, at the board's present size."""
    identity = identity or read_id()
    size = re.match(r"(\d+)x(\d+):", identity.game_id)
    if not size:
        raise ValueError(f"{identity.game_id!r} is not the ID of a Slant board")
    if not (0 <= column < int(size[1]) and 0 <= row < int(size[2])):
        raise ValueError(f"column {column}, row {row} is outside the board of {size[1]} by {size[2]}")
    tile = (identity.width - 1) // (int(size[1]) + 2)
    return tile * (column + 1) + tile // 2, tile * (row + 1) + tile // 2


def _watch_and_type() -> None:
    print(f"Watching {folder()}. Type commands such as click r1c1; rules explains them. Ctrl+D ends.")
    shown, typed, ended = "", b"", False
    while is_live():
        board = f"{read_id().game_id}\n{read_state()}"
        if board != shown:
            print(shown := board, flush=True)
        if ended:
            return
        if select.select([sys.stdin], [], [], 0.05)[0]:
            more = os.read(sys.stdin.fileno(), 1 << 16)
            ended = not more
            *lines, typed = (typed + (more or b"\n")).split(b"\n")
            for line in lines:
                _answer(line.decode(errors="replace").strip())
    print("The game has ended.")


def _answer(line: str) -> None:
    files = {"rules": "rules.txt", "status": "status.txt", "layout": "layout.txt", "preset-list": "presets.txt"}
    try:
        for entry in play(line):
            print(read(files[line]) if line in files else entry.result, flush=True)
    except (Refused, TimeoutError) as error:
        print(error, flush=True)


def main() -> None:
    if len(sys.argv) > 2 or sys.argv[1:2] in (["-h"], ["--help"]):
        sys.exit("usage: neap_puzzle_client.py [CHANNEL_FOLDER]")
    use(sys.argv[1] if sys.argv[1:] else None)
    try:
        play()
        _watch_and_type()
    except OSError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main()
