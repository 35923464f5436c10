import LessonLint
import LessonLoading
import LessonModel
import LessonSyntax

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// A lesson or course file, read the way the `lesson` program reads it.
///
/// Unlike `JSONDecoder`, this finds every fault with its place, and reads files that were pasted or edited by hand.
public struct LessonFile: Sendable {
    /// Why a file yields no lesson or course.
    public struct Failure: Error, Sendable, CustomStringConvertible {
        public let diagnostics: [Diagnostic]

        public var description: String { diagnostics.map(\.description).joined(separator: "\n") }
    }

    private let loaded: LoadedFile

    /// Reads a local file. If it cannot be read, that is one of its `diagnostics`.
    public init(contentsOf url: URL) { self.init(path: url.path(percentEncoded: false)) }

    public init(path: String) { loaded = LoadedFile(Input(path: path)) }

    /// `name` stands for the path in diagnostics.
    public init(data: Data, name: String = "lesson.json") { loaded = LoadedFile(Input(name: name, bytes: Array(data))) }

    /// Checks the file with the default rules.
    public func check() -> [Diagnostic] { Checker().check(loaded) }

    /// The lesson, unless reading it would be a guess. It may have faults, which `check()` lists.
    public func lesson() throws(Failure) -> Lesson {
        guard loaded.isUsable, let lesson = loaded.lesson else { throw failure(wanted: "lesson") }
        return lesson
    }

    /// The course, unless reading it would be a guess.
    public func course() throws(Failure) -> Course {
        guard loaded.isUsable, let course = loaded.course else { throw failure(wanted: "course") }
        return course
    }

    private func failure(wanted: String) -> Failure {
        Failure(diagnostics: loaded.isUsable ? [Diagnostic(wrongKindOf: loaded, wanted: wanted)] : check())
    }
}
