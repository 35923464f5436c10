"""Times things side by side."""
import statistics
import subprocess
import sys
import time


def command(*words, cwd=None, status=0):
    """Runs a command, and stops the benchmark unless it exits as expected."""
    result = subprocess.run([str(word) for word in words], cwd=cwd, capture_output=True, stdin=subprocess.DEVNULL)
    if result.returncode != status:
        raise SystemExit(f"{words} exited {result.returncode}:\n{(result.stdout + result.stderr).decode()[-2000:]}")
    return result.stdout.decode()


def unpack_archive(root, folder):
    """Builds the release archive, and returns its binary."""
    command("tar", "-xf", command(root / ".ci/release").strip(), "--strip-components=1", cwd=folder)
    return folder / "bin/lesson"


def peak_megabytes(*words):
    """From a new, small parent, since a child's peak starts at its parent's size."""
    measure = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)")
    return int(command(sys.executable, "-c", measure, *words)) / (1 << (20 if sys.platform == "darwin" else 10))


def once(action):
    start = time.perf_counter()
    action()
    return (time.perf_counter() - start) * 1000


def medians(actions, rounds, before=lambda: None):
    """Median milliseconds by name. The actions take turns, so that a busy spell hits them all alike."""
    times = {name: [] for name in actions}
    for _ in range(rounds + 1):
        before()
        for name, action in actions.items():
            times[name].append(once(action))
    result = {name: statistics.median(values[1:]) for name, values in times.items()}
    for name, median in result.items():
        print(f"{median:10.1f} ms  {name}")
    return result


def ratio(label, value, target):
    verdict = "" if target is None else f" (target: at most {target}) {'met' if value <= target else 'MISSED'}"
    print(f"{value:10.2f}     {label}{verdict}")
