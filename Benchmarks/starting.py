"""One lesson, against an empty Swift program that links Foundation."""
import corpus
from timing import command, medians, ratio, unpack_archive


def run(lesson, root, folder):
    (folder / "empty.swift").write_text("import Foundation\n")
    command("swiftc", "-O", "empty.swift", "-o", "empty", cwd=folder)
    path = corpus.write(folder, 2)[1]
    builds = {"archive": unpack_archive(root, folder), "source build": lesson}
    actions = {f"{verb}, {build}": lambda words=(program, verb, path): command(*words) for build, program in builds.items() for verb in ("check", "show")}
    times = medians({"empty program": lambda: command(folder / "empty")} | actions, 101)
    for name in actions:
        ratio(f"{name} / empty program", times[name] / times["empty program"], 1 if "archive" in name else None)
