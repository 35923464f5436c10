import Foundation
import LessonPlatform
import LessonSyntax
import LessonWorkspace
import Testing

@testable import LessonLint
@testable import TestSupport

/// Programs escape different characters when they write JSON, and no rule may notice.
@Suite struct EscapeTests {
    /// The same JSON, with each character of each string written as a number.
    private func escaping(_ json: String) -> String {
        var isInString = false
        var unitsToKeep = 0
        var previous = ""
        return json.utf16.map { unit in
            let plain = String(decoding: [unit], as: UTF16.self)
            defer { previous = plain }
            if unitsToKeep > 0 {
                unitsToKeep += previous == "\\" && plain == "u" ? 3 : -1
                return plain
            }
            if plain == "\\" { unitsToKeep = 1 }
            if plain == "\"" { isInString.toggle() }
            let isText = isInString && plain != "\\" && plain != "\""
            return isText ? String(format: "\\u%04x", unit) : plain
        }.joined()
    }

    private func faults(in files: [Example.File], saved: (String) -> String) -> [String] {
        var tree = FileTree.memory
        let inputs = files.map { file in
            let bytes = Array(saved(unmark(file.text).text).utf8)
            tree.setBytes(bytes, at: "/site/" + file.path)
            let parent = "/site/" + file.path.parentPath
            return Input(path: file.path, parent: parent, origin: .memory(bytes))
        }
        return Checker(in: tree).check(inputs).diagnostics.map { "\($0.rule): \($0.message)" }
    }

    private func isSoundJSON(_ file: Example.File) -> Bool {
        JSONDocument(SourceText(unmark(file.text).text)).faults.isEmpty
    }

    @Test func everyExampleGetsTheSameReport() {
        let sites = Rule.all.flatMap(\.examples).flatMap { [$0.bad, $0.good] }
            .filter { $0.allSatisfy(isSoundJSON) }
        #expect(sites.count > 100)
        for files in sites {
            #expect(faults(in: files, saved: escaping) == faults(in: files) { $0 })
        }
    }

    @Test func aNameIsFoundInAnEscapedOriginal() {
        let files = Example.translation(
            of: #""summary": "Call <code>pour</code> for the café.""#,
            bad: "",
            good: #""summary": "استدعِ <code>café</code>.""#
        ).good
        #expect(faults(in: files) { $0 } == [])
        #expect(faults(in: files, saved: escaping) == [])
    }
}
