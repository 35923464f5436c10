import Foundation
import Testing

/// Compares a generated page or a snapshot with its file, or with UPDATE_DOCS set, writes it.
func expectCurrent(_ path: String, _ text: String) throws {
    if ProcessInfo.processInfo.environment["UPDATE_DOCS"] != nil {
        try text.write(toFile: Project.root + "/" + path, atomically: true, encoding: .utf8)
    }
    let isCurrent = try Project.text(path) == text
    #expect(isCurrent, "\(path) is stale: run UPDATE_DOCS=1 swift test")
}
