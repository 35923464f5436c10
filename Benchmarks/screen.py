"""The time until the course's outline is on a pseudo-terminal."""
import json
import os
import pathlib
import pty
import subprocess

from timing import command, medians, ratio


def run(lesson, root, folder):
    def first_screen():
        controller, device = pty.openpty()
        process, seen = subprocess.Popen([lesson, "--lang", "en"], stdin=device, stdout=device, env=os.environ | {"TERM": "xterm"}), b""
        while b"quit" not in seen:
            seen += os.read(controller, 65536)
        process.kill()
        process.wait()
        os.close(controller)
        os.close(device)

    ratio("ms to the first screen", medians({"no progress": first_screen}, 21)["no progress"], 50)
    for path in sorted((root / "Content/en/lessons").iterdir()):
        subprocess.run([lesson, "quiz", path.stem], input=b"1\n" * 4, cwd=folder, capture_output=True, check=True)
    log = pathlib.Path(os.environ["XDG_DATA_HOME"]) / "lesson/progress.jsonl"
    answers = [entry for entry in map(json.loads, log.read_text().splitlines()) if "answer" in entry]
    with log.open("a") as file:
        for index in range(100_000):
            entry = answers[index % len(answers)] | {"time": 1_500_000_000_000 + index * 2_000_000, "score": int(index % 7 > 0)}
            file.write(json.dumps(entry, separators=(",", ":")) + "\n")
    assert sum(item["answers"] for item in json.loads(command(lesson, "progress", "--format", "json"))["items"]) > 100_000
    ratio("ms with 100,000 answers", medians({"100,000 answers": first_screen}, 21)["100,000 answers"], 150)
