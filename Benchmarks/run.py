#!/usr/bin/env python3
"""Builds the release binary and times it beside its peers. Name benchmarks to run only those."""
import os
import pathlib
import platform
import subprocess
import sys
import tempfile

import building
import checking
import editing
import grading
import growth
import interpreting
import keys
import screen
import snippets
import starting

sys.stdout.reconfigure(line_buffering=True)
ROOT = pathlib.Path(__file__).resolve().parent.parent
BENCHMARKS = {module.__name__: module.run for module in (checking, editing, starting, building, screen, keys, grading, interpreting, snippets, growth)}

unknown = set(sys.argv[1:]) - set(BENCHMARKS)
if unknown:
    sys.exit(f"Unknown: {', '.join(unknown)}. There are: {', '.join(BENCHMARKS)}")
subprocess.run(["swift", "build", "-c", "release", "--product", "lesson"], cwd=ROOT, check=True, stdout=sys.stderr)
print(f"{platform.platform()}, {os.cpu_count()} cores")
for name in sys.argv[1:] or BENCHMARKS:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(XDG_CACHE_HOME=f"{folder}/cache", XDG_DATA_HOME=f"{folder}/data")
        print(f"\n## {name}")
        BENCHMARKS[name](str(ROOT / ".build/release/lesson"), ROOT, pathlib.Path(folder))
