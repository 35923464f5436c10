"""`swift run lesson` in a fresh clone, against the first release."""
import shutil

from timing import command, medians, ratio

FIRST_RELEASE = "c852cc4"


def run(lesson, root, folder):
    clones = {"last commit": "HEAD", "first release": FIRST_RELEASE}

    def clone_anew():
        for name, commit in clones.items():
            shutil.rmtree(folder / name, ignore_errors=True)
            command("git", "clone", root, folder / name)
            command("git", "checkout", commit, cwd=folder / name)

    builds = {name: lambda name=name: command("swift", "run", "lesson", "--version", cwd=folder / name) for name in clones}
    times = medians(builds, 3, before=clone_anew)
    ratio("last commit / first release", times["last commit"] / times["first release"], 1.25)
