#!/usr/bin/env python3
"""guide.py LESSON FILE.md…: holds `check --compile` to plain `swiftc` on other people's Markdown.

Each Swift block is put after the earlier ones that worked, and `swiftc` builds and runs that. What it says becomes the
block's claim, and `lesson` must then find no fault. Plain Swift cannot replace a declaration, so a block that tries to
is skipped, as is one that crashes. It needs bubblewrap, which confines the compiler and the programs.
"""
import collections
import html
import json
import pathlib
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor

MARK = "-----block-----"


def confined(folder, *command, timeout):
    jail = ["bwrap", "--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", "--bind", folder, folder, "--chdir", folder,
            "--unshare-all", "--die-with-parent", "--setenv", "TMPDIR", folder]
    return subprocess.run([*jail, *command], capture_output=True, text=True, stdin=subprocess.DEVNULL, timeout=timeout)


def claim(earlier, code, folder):
    """What plain `swiftc` makes of a block: its `data-check`, and what it prints."""
    (folder / "main.swift").write_text(f'import Foundation\n{earlier}print("{MARK}")\n{code}')
    build = confined(folder, "swiftc", "-module-cache-path", "modules", "main.swift", "-o", "main", timeout=300)
    if build.returncode:
        if "main.swift:" not in build.stderr and "link command failed" not in build.stderr:
            raise SystemExit(build.stderr)
        return "skip" if re.search("redeclaration|redundant conformance|ambiguous", build.stderr) else "error", None
    try:
        runs = [confined(folder, "./main", timeout=5) for _ in range(8)]
    except subprocess.TimeoutExpired:
        return "skip", None
    if any(run.returncode for run in runs):
        return "skip", None
    outputs = {run.stdout.partition(MARK + "\n")[2] for run in runs}
    return "runs", outputs.pop() if len(outputs) == 1 else None


def compare(lesson, path):
    text = re.sub(r"<!--.*?-->", "", path.read_text(), flags=re.S)
    earlier, body, counts = "", "", collections.Counter()
    with tempfile.TemporaryDirectory() as name:
        folder = pathlib.Path(name)
        for code in re.findall(r"^```swift\n(.*?)^```", text, flags=re.S | re.M):
            check, output = claim(earlier, code, folder)
            counts[check] += 1
            earlier += code if check == "runs" else ""
            prints = "" if output is None else f' data-output="{html.escape(output)}"'
            body += f'<pre data-check="{check}"{prints}>{html.escape(code)}</pre>'
        (folder / "a.json").write_text(json.dumps({"id": "a", "html": body}))
        report = subprocess.run([lesson, "check", "--compile", "--select", "false-claim", "--format", "json", folder / "a.json"],
                                capture_output=True)
    for fault in json.loads(report.stdout)["diagnostics"]:
        counts["differ"] += 1
        print(f"{path.name}: {fault['message']}")
    return counts


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    with ThreadPoolExecutor(2) as pool:
        total = sum(pool.map(lambda path: compare(sys.argv[1], pathlib.Path(path)), sys.argv[2:]), collections.Counter())
    print(", ".join(f"{total[key]} {key}" for key in ("runs", "error", "skip", "differ")))
    sys.exit(total["differ"] > 0)
