import LessonProcess
import Testing

@testable import TestSupport

/// Packages as they are installed, and as they load each other. Small files stand in for them.
@Suite(.enabled(if: Graders.isAvailable && Programs.find("python3") != nil))
struct PythonPackageTests {
    private static let solution = "import pandas\nn = pandas.one()  # read_excel, .plot"

    /// Grades in an environment whose `pandas` lies in uv's cache, as `--link-mode symlink` has it.
    private func grade(_ code: String = solution, pandas: String) throws -> Invocation {
        let site = try ExerciseSite([
            "kind": "python", "solution": Self.solution, "checks": [["id": "a", "test": "n == 1"]],
        ])
        try site.folder.write("uv/archive-v0/x/pandas.py", pandas)
        try site.folder.write("uv/archive-v0/x/pandas.dist-info/METADATA", "")
        try site.folder.write("mine.py", code)
        let script = """
            python3 -m venv --without-pip env && packages=$(echo env/lib/python*/site-packages)
            mkdir "$packages/pandas.dist-info"
            for name in pandas.py pandas.dist-info/METADATA; do
                ln -s "$PWD/uv/archive-v0/x/$name" "$packages/$name"
            done
            PATH="$PWD/env/bin:$PATH" $LESSON grade en/lessons/tea.json mine.py
            """
        return try Invocation.shell(script, in: site.folder)
    }

    @Test func aLinkedPackageIsRead() throws {
        let run = try grade(pandas: "def one(): return 1")
        #expect(run.status == 0, "\(run.output)\(run.remarks)")
    }

    @Test(arguments: [
        ("import openpyxl", "openpyxl"),
        ("raise ImportError('matplotlib is required for plotting')", "matplotlib"),
    ])
    func whatPandasLacksIsTheMachinesFault(body: String, package: String) throws {
        let run = try grade(pandas: "def one(): \(body)")
        #expect(run.status == 2)
        #expect((run.output + run.remarks).contains("pip install \(package)"))
    }

    @Test func soItIsWhereACheckMeetsIt() throws {
        let code = "class N:\n    def __eq__(self, other): import openpyxl\nn = N()"
        #expect(try grade(code, pandas: "").status == 2)
    }

    @Test(arguments: ["tabulate", "xlrd", "matplotlib_pyplot", "pandas.gone"])
    func whatOnlyTheLearnerImportsIsTheirs(module: String) throws {
        #expect(try grade("import \(module)", pandas: "").status == 1)
    }

    @Test func librariesAreToldToKeepToOneProcess() throws {
        let code = """
            import os
            n = int((os.environ['KMP_AFFINITY'], os.environ['JOBLIB_MULTIPROCESSING']) == ('disabled', '0'))
            """
        #expect(try grade(code, pandas: "").status == 0)
    }

    #if os(Linux)
        @Test func aFileThatCannotBeClonedMayBeCopied() throws {
            let code = """
                import errno, fcntl
                try: fcntl.ioctl(open('a', 'w'), 0x40049409, 0)
                except OSError as error: n = int(error.errno == errno.EOPNOTSUPP)
                """
            #expect(try grade(code, pandas: "").status == 0)
        }
    #endif
}
