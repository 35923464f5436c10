import LessonSyntax

/// A fault in a file: what is wrong, where, and what to do.
public struct Diagnostic: Sendable, Equatable, CustomStringConvertible {
    /// How much a fault matters.
    public enum Severity: String, Sendable, Comparable, CaseIterable {
        case note, warning, error

        public static func < (left: Severity, right: Severity) -> Bool {
            left != right && (left == .note || right == .error)
        }
    }

    /// The name of the rule, such as `answer-out-of-range`.
    public let rule: String
    public internal(set) var severity: Severity
    public let message: String
    public let help: String
    package var location: Location
    /// The other place, for a fault that lies between two.
    package var related: Location?
    package var fix: Fix?
    /// Says which fault this is in a way that edits elsewhere in the file do not change.
    package var fingerprint: String = ""
    /// Tells faults with one fingerprint apart, by the question that they are in.
    package var anchor: String = ""

    public var path: String { location.path }
    /// From 1.
    public var line: Int { location.start.line }
    /// From 1, in Unicode scalars.
    public var column: Int { location.start.column }
    /// A JSON Pointer to the value, or for a missing key to its object.
    public var pointer: String { location.pointer }

    package var isLostMarkup: Bool { rule == Rule.lostMarkup.name }

    /// Whether this is why a file cannot be opened.
    package var stopsReading: Bool {
        [Rule.unreadableFile, .jsonSyntax, .pastLimit, .notALesson, .draftFault].contains { $0.name == rule }
    }

    public var description: String { "\(path):\(line):\(column): \(severity.rawValue): \(message) [\(rule)]" }
}

/// A place in a file, with the text around it.
package struct Location: Sendable, Equatable {
    package var path: String
    package var start: Position
    package var pointer: String
    package var excerpt: Excerpt?
}

/// Byte edits that mend a fault and leave the rest of the file as it is.
package struct Fix: Sendable, Equatable {
    package enum Safety: Sendable {
        case safe
        /// Probably what was meant, but worth a look.
        case unsafe
    }

    package struct Edit: Sendable, Equatable {
        package let range: Range<Int>
        package let text: String
    }

    package let safety: Safety
    package let edits: [Edit]
}
