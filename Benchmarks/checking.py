"""`lesson check` with every default rule, against validators that check only the shape."""
import platform
import sys

import corpus
from timing import command, medians, peak_megabytes, ratio, unpack_archive


def install(root, package):
    """Each peer gets an environment of its own, since both have a program named jsonschema."""
    tools = root / ".build/benchmark-peers" / package
    if not (tools / "bin/pip").exists():
        command(sys.executable, "-m", "venv", tools)
    command(tools / "bin/pip", "install", package)
    return tools


def run(lesson, root, folder):
    # The native program itself, without the Python that its package starts it with.
    machine = platform.machine().replace("aarch64", "arm64")
    (native,) = install(root, "sourcemeta-jsonschema").glob(f"lib/**/jsonschema-{sys.platform}-{machine}")
    python = install(root, "check-jsonschema") / "bin/check-jsonschema"
    schema = folder / "schema.json"
    schema.write_text(command(lesson, "schema"))
    files = corpus.write(folder / "site", 1000)
    print(f"{len(files)} lessons of {sum(path.stat().st_size for path in files) // len(files) // 1000} KB")
    ours = {"lesson check": lambda: command(lesson, "check", folder / "site")}
    archive = unpack_archive(root, folder)
    others = {
        "lesson check, archive": lambda: command(archive, "check", folder / "site"),
        "jsonschema validate --fast": lambda: command(native, "validate", "--fast", schema, folder / "site"),
    }
    times = medians(ours | others, 61)
    times |= medians({"check-jsonschema": lambda: command(python, "--schemafile", schema, *files)}, 3)
    ratio("check / Sourcemeta", times["lesson check"] / times["jsonschema validate --fast"], 0.8)
    ratio("check, archive / Sourcemeta", times["lesson check, archive"] / times["jsonschema validate --fast"], None)
    ratio("check / check-jsonschema", times["lesson check"] / times["check-jsonschema"], 0.1)

    corpus.write(folder / "large", 10_000)
    times = medians(ours | {"10,000 lessons": lambda: command(lesson, "check", folder / "large")}, 7)
    ratio("10,000 / 1,000 lessons", times["10,000 lessons"] / times["lesson check"], 11)
    ratio("MB for 10,000 lessons", peak_megabytes(lesson, "check", folder / "large"), 150)

    def spoil(times):
        return lambda document: document.update(html=document["html"] + "<p>TODO &nosuch;</p>" * times)

    for name, shapes in {
        "size": [{"size": 10}, {"size": 100}],
        "questions": [{"questions": 100}, {"questions": 1000}],
        "faults": [{"change": spoil(300)}, {"change": spoil(3000)}],
    }.items():
        for index, shape in enumerate(shapes):
            corpus.write(folder / f"{name}{index}", 10, **shape)
        times = medians({f"{name} × {10**index}": lambda index=index: command(lesson, "check", folder / f"{name}{index}") for index in range(2)}, 5)
        ratio(f"ten times the {name}", times[f"{name} × 10"] / times[f"{name} × 1"], 13)
