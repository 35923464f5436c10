"""The time from a key to the screen's answer, on a pseudo-terminal of 120 by 40."""
import fcntl
import os
import pty
import select
import statistics
import struct
import subprocess
import termios
import time

from timing import command, ratio

PAGE_DOWN, PAGE_UP = b"\x1b[6~", b"\x1b[5~"


class Session:
    def __init__(self, arguments, folder):
        self.controller, device = pty.openpty()
        fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("4H", 40, 120, 0, 0))
        self.process = subprocess.Popen(arguments, stdin=device, stdout=device, cwd=folder, env=os.environ | {"TERM": "xterm"})
        os.close(device)
        self.drain(1)

    def drain(self, seconds):
        seen = b""
        while select.select([self.controller], [], [], seconds)[0]:
            seen += os.read(self.controller, 65536)
        return seen

    def milliseconds(self, keys):
        """The 95th percentile over a hundred keys, each of which changes the screen."""
        times = []
        for index in range(100):
            start = time.perf_counter()
            os.write(self.controller, keys[index % len(keys)])
            assert select.select([self.controller], [], [], 5)[0], "a key changed nothing"
            times.append((time.perf_counter() - start) * 1000)
            self.drain(0.01)
        return statistics.quantiles(times, n=20)[-1]

    def close(self):
        self.process.terminate()
        self.process.wait()
        os.close(self.controller)


def run(lesson, root, folder):
    for language in ("en", "ar"):
        session = Session([lesson, "swift-1-values", "--lang", language, "--bidi", "visual"], folder)
        ratio(f"ms for a page of a lesson, in {language}", session.milliseconds([PAGE_DOWN, PAGE_UP]), 16)
        session.close()

    endless = folder / "swift-1-values.swift"
    endless.write_text("func percentRead(_ pages: Int, of total: Int) -> Double { 0 }")
    command(lesson, "grade", "swift-1-values", endless, status=1)
    endless.write_text("func percentRead(_ pages: Int, of total: Int) -> Double { while true {} }")
    session = Session([lesson, "practice", "swift-1-values", "--exercise", "exercise", "--lang", "en"], folder)
    ratio("ms for a key while an endless loop is graded", session.milliseconds([b"?", b"x"]), 16)
    assert b"ran out of time (" not in session.drain(0.01), "the grade was over too soon"
    session.close()
