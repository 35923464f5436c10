import Foundation
import Testing

@testable import TestSupport

/// `show --watch` into a pipe, where it prints the lesson and its faults on each save.
@Suite struct WatchTests {
    private static func lesson(_ text: String, more: String = "") -> String {
        #"{"id": "a", "html": "<p>\#(text)</p>"\#(more)}"#
    }

    @Test func eachSaveIsShownWithItsFaults() throws {
        let folder = try Scratch([
            "a.json": Self.lesson("First."),
            ".lesson.json": #"{"rules": {"stale-count": "error"}}"#,
        ])
        let watcher = try Watcher(in: folder)
        let first = try watcher.read(through: "a.json: no faults")
        #expect(first.contains("First."))

        try watcher.save(Self.lesson("Second.", more: #", "words": 90"#))
        let second = try watcher.read(through: "a.json: 1 fault")
        #expect(second.contains("Second."))
        #expect(second.contains("a.json:1:48: error: "))
    }

    @Test func aHalfWrittenFileKeepsTheLastGoodPreview() throws {
        let watcher = try Watcher(in: Scratch(["a.json": Self.lesson("Whole.")]))
        _ = try watcher.read(through: "a.json: no faults")
        try watcher.save(#"{"id": "a", "html": "<p>Ha"#)
        let page = try watcher.read(through: "a.json: 1 fault")
        #expect(page.contains("Whole."))
        #expect(page.contains("[json-syntax]"))
    }

    @Test func aNewFileInTheFolderIsShown() throws {
        let watcher = try Watcher(".", in: Scratch(["a.json": Self.lesson("Old.")]))
        _ = try watcher.read(through: ".: no faults")
        try watcher.save("---\nid: b\n---\nNew.\n\n# Quiz\n\nSo?", as: "b.md")
        let page = try watcher.read(through: ".: 1 fault")
        #expect(page.contains("Old."))
        #expect(page.contains("New."))
    }

    @Test func aDraftThatLosesItsHeaderIsStillWatched() throws {
        let folder = try Scratch(["a.json": Self.lesson("Old."), "b.md": "---\nid: b\n---\nNew."])
        let watcher = try Watcher(".", in: folder)
        _ = try watcher.read(through: ".: no faults")
        try watcher.save("", as: "b.md")
        #expect(try watcher.read(through: ".: 1 fault").contains("New."))
    }

    @Test func aPictureAndTheSettingsAreWatchedToo() throws {
        let watcher = try Watcher("a.md", in: Scratch(["a.md": "![A cup](cup.png)"]))
        #expect(try watcher.read(through: "a.md: 1 fault").contains("[missing-file]"))
        try watcher.save("", as: "cup.png")
        _ = try watcher.read(through: "a.md: no faults")
        try watcher.save("{", as: ".lesson.json")
        #expect(try watcher.read(through: "a.md: 1 fault").contains(".lesson.json:1"))
    }

    @Test func standardInputCannotBeWatched() throws {
        let run = try Invocation(["show", "--watch", "-"], input: Self.lesson("Text."))
        #expect(run.status == 2)
        #expect(run.remarks.contains("--watch needs a file or a folder"))
    }
}

/// A running `lesson show --watch`, which ends with its owner.
private final class Watcher {
    private let folder: Scratch
    private let process = Process()
    private let output = Pipe()

    init(_ path: String = "a.json", in folder: Scratch) throws {
        self.folder = folder
        process.executableURL = URL(filePath: Invocation.executable)
        process.arguments = ["show", "--watch", path]
        process.currentDirectoryURL = URL(filePath: folder.path)
        process.environment = Invocation.environment(home: folder)
        process.standardInput = FileHandle.nullDevice
        process.standardOutput = output
        try process.run()
    }

    deinit {
        if process.isRunning { process.terminate() }
    }

    /// In one step, so that no page shows an empty file in between.
    func save(_ text: String, as name: String = "a.json") throws {
        try text.write(toFile: folder.path + "/" + name, atomically: true, encoding: .utf8)
    }

    /// What is printed from now until `ending` has come. A long silence fails the test.
    func read(through ending: String) throws -> String {
        let reader = output.fileHandleForReading
        var bytes = Data()
        while !String(decoding: bytes, as: UTF8.self).contains(ending) {
            var request = pollfd(fd: reader.fileDescriptor, events: Int16(POLLIN), revents: 0)
            let ready = poll(&request, 1, 120_000)
            if ready < 0, errno == EINTR { continue }
            try #require(ready == 1, "Still waiting for \(ending)")
            let more = reader.availableData
            try #require(!more.isEmpty, "The program ended before \(ending)")
            bytes += more
        }
        return String(decoding: bytes, as: UTF8.self)
    }
}
