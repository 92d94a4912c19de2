"""Notes which lines of a student's program run, and where the links of its pieces lead.

grade/trace.rs describes the file that it writes.
"""

from __future__ import annotations

import os
import sys
import threading
import time
import weakref
from types import FrameType, MemberDescriptorType, TracebackType
from typing import Any, Iterator

# A command that has used this many seconds is taken to be in a loop without end.
MOST_SECONDS = 1.0
# More than this are not neighbors, but a whole board.
MOST_LINKS = 8


def attributes_of(holder: object) -> Iterator[tuple[str, Any]]:
    """Each has the name that its class has for it, without the prefix that hides a private one."""
    classes = type(holder).__mro__
    members = (item for each in classes for item in vars(each).items())
    slots = [name for name, member in members if isinstance(member, MemberDescriptorType)]
    for name in [*getattr(holder, "__dict__", ()), *slots]:
        prefixes = [f"_{each.__name__}" for each in classes if name.startswith(f"_{each.__name__}__")]
        yield name.removeprefix(prefixes[0] if prefixes else ""), getattr(holder, name, None)


class Tracer:
    def __init__(self, root: str) -> None:
        self.root = os.path.join(root, "")
        self.file = open("boardsh-trace", "w", encoding="utf-8")
        self.checkpoint = os.environ.get("BOARDSH_CHECKPOINT")
        self.piece_class = os.environ.get("BOARDSH_PIECE")
        self.touch_methods = os.environ.get("BOARDSH_TOUCH", "").split()
        # For each place, this has its count, its last tick and its caller.
        self.visits: dict[str, tuple[int, int, str]] = {}
        self.tick = 0
        self.began = time.process_time()
        self.pieces: list[object] = []
        self.numbers: dict[int, int] = {}
        self.has_touch = False

    def start(self) -> None:
        threading.Thread(target=self.watch_the_clock, daemon=True).start()
        sys.settrace(self.on_event)

    def watch_the_clock(self) -> None:
        """This needs a thread, since a loop in a library, or `while True: pass`, causes no events."""
        while time.process_time() < self.began + MOST_SECONDS:
            # The harness has turned `time.sleep` off.
            threading.Event().wait(0.05)
        self.end_command()
        os._exit(1)

    def on_event(self, frame: FrameType, event: str, _: object) -> Any:
        code = frame.f_code
        if not code.co_filename.startswith(self.root):
            return None
        if event == "return":
            self.arrive(self.caller_of(frame), 0)
        elif event in ("call", "line"):
            place = self.arrive(frame, 1)
            if place == self.checkpoint and event == "line":
                self.write_pieces("piece", explores=False)
                self.end_command()
        if event == "call" and self.checkpoint and code.co_argcount and code.co_name in self.touch_methods:
            self.note_touch(frame.f_locals[code.co_varnames[0]])
        return self.on_event

    def caller_of(self, frame: FrameType) -> FrameType | None:
        caller = frame.f_back
        while caller and not caller.f_code.co_filename.startswith(self.root):
            caller = caller.f_back
        return caller

    def place_of(self, frame: FrameType | None, line: int | None = None) -> str:
        if frame is None:
            return ""
        line = line or frame.f_lineno
        return f"{line} {line} 0 {frame.f_code.co_filename.removeprefix(self.root).replace(os.sep, '/')}"

    def arrive(self, frame: FrameType | None, runs: int) -> str:
        place = self.place_of(frame)
        if frame is not None:
            self.note(place, runs, self.place_of(self.caller_of(frame)))
        return place

    def note(self, place: str, runs: int, caller: str) -> None:
        self.tick += 1
        self.visits[place] = (self.visits.get(place, (0,))[0] + runs, self.tick, caller)

    def note_error(self, traceback: TracebackType | None) -> None:
        """The calls have been left by now, so they are noted again, with the innermost last."""
        caller = ""
        while traceback:
            if traceback.tb_frame.f_code.co_filename.startswith(self.root):
                place = self.place_of(traceback.tb_frame, traceback.tb_lineno)
                self.note(place, 0, caller)
                caller = place
            traceback = traceback.tb_next

    def end_command(self) -> None:
        # The program may add a visit while the clock's thread is writing, so this reads a copy.
        for place, visit in self.visits.copy().items():
            print("ran", place, *visit, sep="\t", file=self.file)
        print("end", file=self.file, flush=True)
        self.visits, self.tick, self.has_touch = {}, 0, False
        self.began = time.process_time()

    def is_piece(self, value: object) -> bool:
        return any(each.__name__ == self.piece_class for each in type(value).__mro__)

    def note_touch(self, piece: object) -> None:
        if self.has_touch or not self.is_piece(piece):
            return
        self.has_touch, is_first = True, not self.pieces
        print("touch", self.number_of(piece, is_first), sep="\t", file=self.file)
        if is_first:
            self.write_pieces("start", explores=True)

    def number_of(self, target: object, explores: bool) -> int | str:
        if explores and self.is_piece(target) and id(target) not in self.numbers:
            self.numbers[id(target)] = len(self.pieces)
            self.pieces.append(target)
        return self.numbers.get(id(target), "-")

    def write_pieces(self, word: str, explores: bool) -> None:
        """While exploring, each new piece that it meets is added to the end of the list."""
        for piece in self.pieces:
            links = (link for name, value in attributes_of(piece) for link in self.links_in(name, value, True))
            fields = (f"{name}\t{self.number_of(target, explores)}" for name, target in links)
            print(word, *fields, sep="\t", file=self.file)

    def links_in(self, name: str, value: Any, looks_inside: bool) -> Iterator[tuple[str, object]]:
        """An attribute is one link, a small collection or an object of links, or something else."""
        if isinstance(value, weakref.ref):
            value = value()
        if value is None or self.is_piece(value):
            yield name, value
        elif looks_inside:
            for suffix, part in self.parts_of(value):
                yield from self.links_in(name + suffix, part, False)

    def parts_of(self, value: Any) -> list[tuple[str, Any]]:
        if isinstance(value, (list, tuple)):
            return [(f"[{index}]", item) for index, item in enumerate(value[:MOST_LINKS])]
        if isinstance(value, dict):
            entries = value.items() if len(value) <= MOST_LINKS else ()
            # Only the name of a list's item ends in a number in brackets.
            return [(f"[{key!r}]" if isinstance(key, str) else f".get({key})", item) for key, item in entries]
        return [(f".{name}", part) for name, part in attributes_of(value)]
