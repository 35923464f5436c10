import Foundation
import Testing

@testable import TestSupport

/// A lesson in Markdown, written a block at a time.
struct Draft {
    private(set) var text: String
    /// The line of each block's opening fence.
    private var fences: [Int] = []

    init(id: String = "a", swiftVersion: Int = 6) {
        text = "---\nid: \(id)\nswiftVersion: \(swiftVersion)\n---\n\n# Title\n\n"
    }

    /// - Parameter claim: What follows the language on the fence.
    func block(_ claim: String, _ code: String) -> Draft {
        var draft = adding("```swift \(claim)\n\(code)\n```")
        draft.fences.append(text.count { $0 == "\n" } + 1)
        return draft
    }

    func block(_ code: String, prints output: String) -> Draft {
        block("runs", code).adding("```output\n\(output)\n```")
    }

    func adding(_ markdown: String) -> Draft {
        var draft = self
        draft.text += markdown + "\n\n"
        return draft
    }

    func check(_ flags: String...) throws -> Proof {
        let folder = try Scratch(["a.md": text])
        return try Proof(of: ["a.md"] + flags, in: folder)
    }

    /// The index of the block that each fault is in.
    func blocks(of faults: [Proof.Fault]) -> [Int?] {
        faults.map { fault in fences.lastIndex { $0 <= fault.line } }
    }
}

/// What `check --compile` reports.
struct Proof {
    struct Fault: Decodable, Equatable {
        let rule: String
        let message: String
        let path: String
        let line: Int
        let column: Int
    }

    private struct Report: Decodable {
        let diagnostics: [Fault]
    }

    let faults: [Fault]
    let remarks: String
    let status: Int32

    init(of arguments: [String], in folder: Scratch, environment: [String: String] = [:]) throws {
        let command = ["check", "--compile", "--format", "json"] + arguments
        let run = try Invocation(command, in: folder, environment: environment)
        try #require(!run.output.isEmpty, "\(run.remarks)")
        faults = try decode(run.output, as: Report.self).diagnostics
        remarks = run.remarks
        status = run.status
    }

    var messages: [String] { faults.map(\.message) }
    var rules: [String] { faults.map(\.rule) }
}
