"""Checks on Linux what can be checked of the other systems' code. Usage: check.py LESSON

It compiles the C for macOS and for Linux on Arm, with the headers that Zig ships. Then it
type-checks the Swift as macOS would take its `#if`s, against macOS's C headers. That finds
wrong names and types, and is no run on a Mac: Foundation, Dispatch and the test libraries are still
Linux's, so the branches that need Objective-C are left out.
"""
import concurrent.futures
import graphlib
import json
import os
import pathlib
import platform
import re
import shutil
import subprocess
import sys

HERE = pathlib.Path(__file__).resolve().parent
ROOT = HERE.parent.parent
WORK = ROOT / ".build/cross"
ZIG = [sys.executable, "-m", "ziglang", "cc"]
C_TARGETS = ["aarch64-macos.14.0", "x86_64-macos.14.0", "aarch64-linux-gnu"]

CONDITIONS_ON_MACOS = {
    "os(macOS)": "true",
    "os(Linux)": "false",
    "canImport(Glibc)": "false",
    "canImport(FoundationEssentials)": "false",
    "canImport(FoundationNetworking)": "false",
}
SWIFTC = [
    "swiftc", "-wmo", "-diagnostic-style", "llvm", "-I", WORK, "-module-cache-path", WORK / "modules",
    "-Xcc", "-nostdlibinc", "-Xcc", "-U__linux__", "-Xcc", f"-isystem{WORK}/include",
]
MODULE_MAP = """
module DarwinHeaders [system] { header "DarwinHeaders.h" export * }
module SandboxLauncher { header "launcher.h" export * }
"""
LIBRARY = ["-parse-as-library", "-swift-version", "6", "-package-name", "LessonKit"]


def run(command, **options):
    """Returns what the command printed, and ends the check if it fails."""
    result = subprocess.run(command, capture_output=True, text=True, **options)
    if result.returncode != 0:
        sys.exit((result.stdout + result.stderr).replace(f"{WORK}/", ""))
    return result.stdout


def write(name, text):
    path = WORK / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def compile_c():
    for target in C_TARGETS:
        for source in sorted(ROOT.glob("Sources/*/*.c")):
            flags = ["-Wall", "-Wextra", "-Werror", "-I", source.parent / "include"]
            run([*ZIG, "-target", target, *flags, "-c", source, "-o", WORK / "discarded.o"])
        print(f"The C compiles for {target}.", flush=True)


def preprocess(header):
    target = f"{platform.machine()}-macos.14.0"
    return run([*ZIG, "-target", target, "-E", "-dD", "-P", header]).splitlines()


def make_darwin():
    """Makes a `Darwin` module, and has the toolchain's own libraries see it as their C library."""
    # Flattened, the headers do not get entangled with the modules of Clang's own.
    predefined = set(preprocess(write("empty.h", "")))
    lines = [line for line in preprocess(HERE / "DarwinHeaders.h") if line not in predefined]
    flattened = write("DarwinHeaders.h", "\n".join(lines) + "\n")
    for name in re.findall(r"#include <(.*)>", (HERE / "DarwinHeaders.h").read_text()):
        write(f"include/{name}", f'#include "{flattened}"\n')
    # Linux's Foundation wants this header, which macOS does not have.
    write("include/uchar.h", "typedef __CHAR16_TYPE__ char16_t;\n")
    includes = [f'#include "{header}"\n' for header in ROOT.glob("Sources/SandboxLauncher/include/*.h")]
    write("launcher.h", "".join(["#define __APPLE__ 1\n", *includes]))
    write("module.modulemap", MODULE_MAP)

    # The implicit imports would bring in Glibc, which does not exist yet.
    alone = [
        "-parse-as-library",
        "-Xfrontend", "-disable-implicit-concurrency-module-import",
        "-Xfrontend", "-disable-implicit-string-processing-module-import",
    ]
    declare("Darwin", [HERE / "Darwin.swift"], alone)
    declare("Glibc", [write("Glibc.swift", "@_exported import Darwin\n")], alone)


def declare(name, sources, flags):
    """Makes a module of the declarations alone, for others to import."""
    making = ["-emit-module", "-Xfrontend", "-experimental-skip-all-function-bodies"]
    run([*SWIFTC, *flags, "-module-name", name, *making, "-o", WORK / f"{name}.swiftmodule", *sources])


def type_check(name, sources, flags):
    run([*SWIFTC, *flags, "-module-name", name, "-typecheck", *sources])


def as_on_macos(name, text):
    """Writes a copy of a source whose conditions are decided as on macOS."""
    def decide(directive):
        line = directive.group()
        for condition, value in CONDITIONS_ON_MACOS.items():
            line = line.replace(condition, value)
        return line

    text = re.sub(r"(?m)^\s*#(if|elseif) .*", decide, text)
    return write(name, re.sub(r"\bimport (Glibc|FoundationEssentials)\b", r"import \1IsNotOnMacOS", text))


def check_that_linux_is_out_of_sight():
    source = write("linux.swift", "import Foundation\nlet time = stat().st_mtim\n")
    result = subprocess.run([*SWIFTC, "-typecheck", source], capture_output=True, text=True)
    if "has no member 'st_mtim'" not in result.stderr:
        sys.exit(f"A name of Linux's was not refused, so this check proves nothing.\n{result.stderr}")


def sources_of(target):
    folder = pathlib.Path(target["path"])
    sources = [as_on_macos(folder / name, (ROOT / folder / name).read_text()) for name in target["sources"]]
    if target["name"] == "LessonContent":
        # In a build, the plugin writes this.
        sources.append(write("BundledFiles.swift", "let bundledFiles: [(path: String, text: StaticString)] = []\n"))
    return sources


def sees_the_system(sources, own_modules):
    """A module that has no condition and imports only our own is the same everywhere, if they are."""
    text = "\n".join(source.read_text() for source in sources)
    imported = set(re.findall(r"(?m)^\s*(?:\S+ )?import (\w+)$", text))
    return bool(imported - own_modules or re.search(r"(?m)^\s*#if ", text))


def check_modules(pool):
    package = json.loads(run(["swift", "package", "describe", "--type", "json"], cwd=ROOT))
    targets = {
        target["name"]: target for target in package["targets"]
        if target["module_type"] == "SwiftTarget" and target["type"] == "library"
    }
    imports = {name: set(target.get("target_dependencies", [])) & set(targets) for name, target in targets.items()}
    jobs = {}
    for name in graphlib.TopologicalSorter(imports).static_order():
        sources = sources_of(targets[name])
        declare(name, sources, LIBRARY)
        if imports[name] & set(jobs) or sees_the_system(sources, own_modules=set(targets)):
            jobs[name] = pool.submit(type_check, name, sources, LIBRARY)
    for job in jobs.values():
        job.result()
    print(f"{len(jobs)} modules type-check for macOS. The other {len(targets) - len(jobs)} see no system.", flush=True)


def check_harness(lesson):
    """The harness is put together from strings, so its files are taken from a grader's cache."""
    cache = WORK / "cache"
    subprocess.run(
        [lesson, "grade", "swift-1-values", write("answer.swift", "")],
        env={**os.environ, "XDG_CACHE_HOME": cache}, stdout=subprocess.DEVNULL)
    files = [path for path in cache.glob("lesson/build-*/*.swift") if path.name != "main.swift"]
    if not files:
        sys.exit(f"The harness is not in {cache}.")
    sources = [as_on_macos(f"harness/{path.name}", path.read_text()) for path in files]
    declare("LessonHarness", sources, LIBRARY)
    type_check("LessonHarness", sources, LIBRARY)

    literal = (ROOT / "Sources/LessonGrading/Doctor/ProbeSource.swift").read_text()
    probe = re.search(r'(?s)#"""(.*)"""#', literal).group(1)
    type_check("Probe", [as_on_macos("probe/main.swift", probe)], [])
    print(f"The harness's {len(files)} files and the doctor's probe type-check for macOS.", flush=True)


def main(lesson):
    shutil.rmtree(WORK, ignore_errors=True)
    WORK.mkdir(parents=True)
    os.environ["ZIG_GLOBAL_CACHE_DIR"] = os.environ["ZIG_LOCAL_CACHE_DIR"] = str(WORK / "zig")
    compile_c()
    make_darwin()
    check_that_linux_is_out_of_sight()
    with concurrent.futures.ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        harness = pool.submit(check_harness, lesson)
        check_modules(pool)
        harness.result()


if __name__ == "__main__":
    main(*sys.argv[1:])
