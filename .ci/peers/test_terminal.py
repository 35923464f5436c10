"""The real program on a pseudo-terminal, as the terminal emulator pyte shows it."""
import fcntl
import json
import os
import pty
import re
import resource
import select
import signal
import struct
import subprocess
import termios
import time

import pyte
import pytest
from common import LESSON, ROOT

FIXTURES = ROOT / "Tests/Fixtures"


class Terminal:
    def __init__(self, folder, *words, **variables):
        self.controller, self.device = pty.openpty()
        self.screen, self.sent = pyte.Screen(80, 24), b""
        self.stream = pyte.ByteStream(self.screen)
        self.resize(80, 24)
        self.before = termios.tcgetattr(self.device)
        (folder / "tmp").mkdir(exist_ok=True)

        def become_its_terminal():
            fcntl.ioctl(0, termios.TIOCSCTTY, 0)
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            signal.signal(signal.SIGQUIT, signal.SIG_DFL)

        variables |= {"PATH": os.environ["PATH"], "HOME": folder, "TMPDIR": folder / "tmp", "XDG_CACHE_HOME": ROOT / ".build/test-cache", "TERM": "xterm"}
        variables.setdefault("SWIFT_BACKTRACE", "enable=no")
        self.process = subprocess.Popen(
            [LESSON, *words], cwd=folder, env=variables, stdin=self.device, stdout=self.device, stderr=self.device,
            start_new_session=True, preexec_fn=become_its_terminal,
        )

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.controller, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def until(self, condition):
        deadline = time.monotonic() + 90
        while not condition():
            assert time.monotonic() < deadline, "\n".join(self.screen.display)
            while select.select([self.controller], [], [], 0.03)[0]:
                data = os.read(self.controller, 65536)
                self.sent += data
                self.stream.feed(re.sub(rb"\x1b\[\d k", b"", data))

    def press(self, keys, then):
        os.write(self.controller, keys.encode())
        self.until(lambda: then in "\n".join(self.screen.display))

    def is_restored(self):
        return termios.tcgetattr(self.device) == self.before and self.sent.rfind(b"[?25h\x1b[?1049l") > self.sent.rfind(b"[?1049h")

    def ends_restored(self):
        self.until(lambda: self.process.poll() is not None and self.is_restored())
        return self.process.returncode


@pytest.mark.parametrize("way, status", [("q", 0), ("ض", 0), ("\x03", -2), (signal.SIGTERM, -15), (signal.SIGILL, -4), (signal.SIGSEGV, -11)])
def test_the_terminal_is_restored(tmp_path, way, status):
    terminal = Terminal(tmp_path, "quiz")
    terminal.press("", then="Question 1")
    assert not terminal.is_restored()
    os.write(terminal.controller, way.encode()) if isinstance(way, str) else terminal.process.send_signal(way)
    assert terminal.ends_restored() == status


def test_the_quit_key_is_no_crash(tmp_path):
    terminal = Terminal(tmp_path, "quiz", SWIFT_BACKTRACE="enable=yes,interactive=no")
    terminal.press("", then="Question 1")
    os.write(terminal.controller, b"\x1c")
    assert terminal.ends_restored() == -signal.SIGQUIT
    assert b"Signal 3" not in terminal.sent and b"crashed" not in terminal.sent


def test_without_a_second_screen_the_prompt_gets_the_last_row(tmp_path):
    terminal = Terminal(tmp_path, "quiz")
    terminal.press("", then="Question 1")
    terminal.process.terminate()
    terminal.ends_restored()
    assert (terminal.screen.cursor.y, terminal.screen.display[23].strip()) == (23, "")


def test_stopping_and_resizing(tmp_path):
    terminal = Terminal(tmp_path, "quiz", NO_COLOR="1")
    terminal.press("", then="Question 1")
    os.write(terminal.controller, b"\x1a")
    os.waitpid(terminal.process.pid, os.WUNTRACED)
    terminal.until(terminal.is_restored)
    terminal.screen.reset()
    terminal.process.send_signal(signal.SIGCONT)
    terminal.press("", then="Question 1")
    terminal.resize(40, 30)
    terminal.until(lambda: "? keys" in terminal.screen.display[29])
    assert not re.search(rb"\x1b\[[\d;]*[1-9]m", terminal.sent)
    terminal.process.kill()


def test_the_first_arabic_screen_asks_once(tmp_path):
    terminal = Terminal(tmp_path)
    terminal.press("", then="English")
    terminal.press("2\r", then="Which line reads properly?")
    terminal.press("2\r", then="Enter ")
    os.write(terminal.controller, b"q")
    assert terminal.ends_restored() == 0
    assert json.loads((tmp_path / ".local/share/lesson/preferences.json").read_text()) == {"version": 1, "lang": "ar", "bidi": "visual"}
    again = Terminal(tmp_path)
    again.press("", then="Swift")
    assert len(again.screen.display[0].rstrip()) == 79
    again.process.kill()


def test_a_choice_that_was_detected_binds_no_other_terminal(tmp_path):
    terminal = Terminal(tmp_path, "--lang", "ar", XTERM_VERSION="XTerm(379)")
    terminal.press("", then="Which line reads properly?")
    os.write(terminal.controller, b"\rq")
    assert terminal.ends_restored() == 0
    assert json.loads((tmp_path / ".local/share/lesson/preferences.json").read_text())["bidi"] == "auto"


def test_an_editor_that_fails_at_once_is_named(tmp_path):
    terminal = Terminal(tmp_path, "quiz", FIXTURES / "swift-exercise-1.json", EDITOR="false")
    terminal.press("", then="Enter")
    terminal.press("e", then="The editor did not start: false")
    terminal.process.kill()


def test_a_save_by_rename_is_graded_while_keys_still_work(tmp_path):
    path = FIXTURES / "swift-exercise-1.json"
    terminal = Terminal(tmp_path, "quiz", path, EDITOR="sed -i s/-1/0/")
    terminal.press("", then="Enter")
    terminal.press("\r", then="0 of 2 checks")
    terminal.press("e", then="1 of 2 checks")
    (tmp_path / "new").write_text(json.loads(path.read_text())["exercise"]["solution"])
    (tmp_path / "new").rename(tmp_path / "longest.swift")
    terminal.press("", then="Score: 1 of 1")
    terminal.process.kill()


def test_a_missing_editor_and_a_missing_file_are_named(tmp_path):
    terminal = Terminal(tmp_path, "quiz", FIXTURES / "swift-exercise-1.json", EDITOR="no-such-editor")
    terminal.press("", then="Enter")
    terminal.press("e", then="The editor did not start: no-such-editor")
    (tmp_path / "longest.swift").unlink()
    terminal.press("\r", then="There is no file to read")
    terminal.press("r", then="The file was gone")
    assert (tmp_path / "longest.swift").exists()
    terminal.process.kill()


@pytest.mark.parametrize("key", ["q", "\x03"])
def test_leaving_during_a_grade_leaves_nothing_behind(tmp_path, key):
    (tmp_path / "longest.swift").write_text("func longest(_ w: [String]) -> Int { sleep(20); return 0 }")
    terminal = Terminal(tmp_path, "quiz", FIXTURES / "swift-exercise-1.json")
    terminal.press("h", then="No hint")
    terminal.until(lambda: list((tmp_path / "tmp").iterdir()))
    os.write(terminal.controller, key.encode())
    terminal.ends_restored()
    assert not list((tmp_path / "tmp").iterdir())


def test_watch_rides_out_a_half_written_file(tmp_path):
    text, path = (FIXTURES / "lesson-1.json").read_text(), tmp_path / "tea.json"
    path.write_text(text)
    terminal = Terminal(tmp_path, "show", "--watch", "tea.json")
    terminal.press("", then="no faults")
    path.write_text(text[:200])
    terminal.press("", then="1 fault")
    terminal.press("", then="Making tea")
    path.write_text(text.replace("Making", "Brewing"))
    terminal.press("", then="Brewing tea")
    terminal.process.kill()
