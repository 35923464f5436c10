import Foundation
import Testing

@testable import TestSupport

/// Past a limit, or in an awkward place, the program ends well. The shell caps its memory and CPU time.
@Suite struct LimitTests {
    private let lesson = #"{"id": "a", "html": "<p>Text.</p>"}"#

    private func capped(_ command: String, files: [String: String] = [:]) throws -> Invocation {
        try Invocation.shell(
            "ulimit -t 100; ulimit -d 1000000 2>/dev/null; \(command)", in: Scratch(files))
    }

    static let oversized: [Oversized] = [
        (String(repeating: "[", count: 200_000), "limit of 64 levels"),
        (
            #"{"id": "a", "html": "\#(String(repeating: "<div>", count: 50_000))"}"#,
            "limit of 64 levels"
        ),
        (
            #"{"id": "a", "html": "<p>\#(String(repeating: "&no; ", count: 10_100))</p>"}"#,
            "limit of 10000"
        ),
        (
            #"{"id": "a", "html": "", "exercise": {"kind": "order", "prompt": "p", "itemText": {}, "items": \#((0..<300).map(String.init))}}"#,
            "limit of 200"
        ),
        (
            #"{"id": "a", "html": "", "exercise": {"kind": "spot-bug", "prompt": "p", "bugLines": [1], "solution": "b", "code": "\#(String(repeating: #"a\n"#, count: 2001))"}}"#,
            "limit of 2000 lines"
        ),
        (
            #"{"id": "a", "html": "", "exercise": {"kind": "swift", "prompt": "p", "checks": [{"id": "a", "stdout": "\#(String(repeating: "x", count: 1_100_000))"}]}}"#,
            "limit of 1 MB"
        ),
    ].enumerated().map { Oversized(testDescription: "\($0) \($1.1)", text: $1.0, limit: $1.1) }

    @Test(arguments: oversized)
    func theRefusalNamesTheLimit(file: Oversized) throws {
        let run = try capped("$LESSON check a.json", files: ["a.json": file.text])
        #expect(run.status == 1)
        #expect(run.output.contains(file.limit))
    }

    struct Oversized: CustomTestStringConvertible {
        let testDescription: String
        let text: String
        let limit: String
    }

    @Test func hugeAndEndlessInputIsRefused() throws {
        let run = try capped(
            "dd if=/dev/null of=a.json bs=1 seek=9000000000; $LESSON check a.json; yes | $LESSON check -; yes | $LESSON import - 2>&1"
        )
        #expect(run.output.components(separatedBy: "limit of 32 MB").count == 4)
    }

    @Test(arguments: [
        ("> ", 1, 1), ("- ", 1, 1), ("*a ", 1, 1), ("[", 0, 0), ("![a](", 0, 0), ("`a``", 0, 0),
        ("<a ", 0, 0), ("*a* _", 0, 0), ("|", 0, 0),
    ])
    func hostileMarkdownEnds(piece: String, checkStatus: Int, showStatus: Int) throws {
        let files = [
            "a.md": String(repeating: piece, count: 8000) + String(repeating: "a*", count: 2000)
        ]
        let check = try capped("$LESSON check a.md", files: files)
        #expect(Int(check.status) == checkStatus)
        #expect(check.remarks.contains("Checked 1 file"))
        let show = try capped("$LESSON show a.md", files: files)
        #expect(Int(show.status) == showStatus)
    }

    @Test func oddFoldersEndWell() throws {
        let run = try capped(
            "cd lessons; ln -s . loop; ln -s self.json self.json; mkfifo pipe.json; ln -s /dev/zero zero.json; cp a.json \"$(printf 'x\\n\\033[1m.json')\"; cd ..; LANG=C $LESSON check",
            files: ["lessons/a.json": lesson])
        #expect(run.status == 1)
        #expect(run.remarks.contains("Checked 5 files"))
        #expect(run.output.contains("a pipe or a device"))
        #expect(!run.output.contains("\u{1B}"))
    }

    #if os(Linux)
        @Test func namesThatAreNotUTF8AreReadAndWritten() throws {
            let script =
                #"n=$(printf 'Jos\351'); mkdir $n; tr -d '\n' <a.json >$n/$n.json; rm a.json; $LESSON fmt . && $LESSON fmt --check $n/$n.json; ls $n | wc -l"#
            let run = try capped(script, files: ["a.json": lesson])
            #expect(run.output == "1\n")
            #expect(run.remarks == "Changed 1 of 1 file.\nWould change 0 of 1 file.\n")
        }
    #endif

    @Test(arguments: ["env -u HOME -u XDG_DATA_HOME", "env -u XDG_DATA_HOME HOME=/dev/null"])
    func noHomeIsNeeded(
        prefix: String
    ) throws {
        let run = try capped("echo 1 | \(prefix) $LESSON quiz --lang en")
        #expect(run.status == 0)
        #expect(run.output.contains("Score:"))
        #expect(run.remarks.contains("Progress is not being saved"))
    }

    @Test func anOverlongLineIsNoAnswer() throws {
        let question = #"{"kind": "text", "q": "<p>Say it.</p>", "accept": ["tea"]}"#
        let files = [
            "a.json": #"{"id": "a", "html": "", "quiz": [\#(question)]}"#,
            "answers": String(repeating: "x", count: 200_000) + "\ntea\n",
        ]
        let run = try capped("$LESSON quiz a.json --format json <answers", files: files)
        #expect(run.remarks.contains("limit of 65536 bytes"))
        #expect(try run.score == 1)
        #expect(try capped("$LESSON quiz a.json </dev/zero", files: files).status == 0)
    }

    @Test(arguments: [
        ("big.json", 33, "stamp big.json", "32 MB"),
        ("en/lessons/big.json", 33, "new translation en/lessons/big.json --lang ar", "32 MB"),
        ("names.txt", 33, "grade a.json . --by-student --roster names.txt", "32 MB"),
        (".data/lesson/progress.jsonl", 1025, "progress", "1 GB"),
        (".data/lesson/preferences.json", 2, "show --only title", "1 MB"),
    ])
    func aFileThatIsTooLargeIsToldItsLimit(
        path: String, megabytes: Int, command: String, limit: String
    ) throws {
        let run = try capped(
            "dd if=/dev/null of=\(path) bs=1048576 seek=\(megabytes); $LESSON \(command)",
            files: [path: "", "a.json": Project.fixture("swift-exercise-1.json")])
        #expect(run.remarks.contains("limit of \(limit)"))
    }

    @Test func theLanguageServerNamesItsLimit() throws {
        let run = try capped(#"printf 'Content-Length: 999999999\r\n\r\n{' | $LESSON lsp"#)
        #expect(run.output.contains("limit of 128 MB"))
    }

    @Test(arguments: ["show", "quiz", "run", "export --to html", "export --to markdown"])
    func aBodyThatIsNestedTooDeepIsRefused(command: String) throws {
        let body = String(repeating: "<blockquote>", count: 200_000)
        let files = ["a.json": #"{"id": "a", "html": "\#(body)"}"#]
        let run = try capped("$LESSON \(command) a.json", files: files)
        #expect(run.status == 1)
        #expect(run.output.isEmpty)
        #expect(run.remarks.contains("limit of 64 levels"))
    }
}
