import LessonPlatform
import LessonSyntax

/// An error or a warning in the compiler's output.
package struct CompilerMessage: Sendable, Equatable {
    package enum Severity: String, Sendable, CaseIterable {
        case error, warning, note
    }

    package let severity: Severity
    /// Without its folder. `nil` for a message about no place.
    package var file: String?
    package var line: Int = 0
    /// From 1, in bytes.
    package var column: Int = 0
    package let text: String
    package var notes: [String] = []
    /// The code that it offers to put in, without its place.
    package var fixIt: String?
    /// How many lines below the message the fix-it belongs. Above it, the number is negative.
    package var fixItDistance: Int = 0
    /// For a name that is declared twice, the line of the other, if both are in one `file`.
    var lineOfOtherDeclaration: Int?

    /// Whether a module is there but could not be built or loaded.
    var concernsModules: Bool {
        if let file, file.fileExtension != "swift" { return true }
        return Self.moduleFaults.contains(where: text.includes)
    }

    /// Whether two declarations have one name.
    var isClashOfNames: Bool {
        text.hasPrefix("invalid redeclaration") || text.includes("ambiguous")
    }

    /// What stands in quotes, without a function's labels.
    var quotedNames: [String] {
        let pieces = text.split(separator: "'", omittingEmptySubsequences: false)
        return stride(from: 1, to: pieces.count, by: 2).map { index in
            String(pieces[index].prefix { $0 != "(" })
        }
    }

    private static let moduleFaults: [String] = [
        "build module", "C module", "required module", "load module", "module file",
        "compiled module", "open output file", "module interface",
    ]

    /// Reads a log in the `llvm` style. Notes go with the message before them, and repeats go.
    package static func messages(in log: String) -> [CompilerMessage] {
        var messages: [CompilerMessage] = []
        let lines = log.lines
        for (index, line) in lines.enumerated() {
            // A line above a caret is quoted source, which may look like anything.
            if index + 1 < lines.count, isCaretLine(lines[index + 1]) { continue }
            guard var message = CompilerMessage(line: line) else { continue }
            message.fixIt = fixIt(in: lines[(index + 1)...])
            if message.severity != .note {
                messages.append(message)
            } else if let last = messages.indices.last {
                messages[last].add(note: message)
            }
        }
        return messages.withoutRepeats { [$0.file, String($0.line), String($0.column), $0.text] }
    }

    /// A message is followed by its line of source, a caret, and then any fix-it.
    private static func fixIt(in following: ArraySlice<String>) -> String? {
        let lines = Array(following.prefix(3))
        guard lines.count == 3, isCaretLine(lines[1]), CompilerMessage(line: lines[2]) == nil else {
            return nil
        }
        return lines[2].isBlank ? nil : lines[2].collapsingSpaces
    }

    private static func isCaretLine(_ line: String) -> Bool {
        line.includes("^") && line.allSatisfy(" \t^~".contains)
    }

    private mutating func add(note: CompilerMessage) {
        guard note.text.hasPrefix("in expansion of") else {
            // Of several, the compiler puts the soundest first.
            if notes.isEmpty, fixIt == nil, note.file == file {
                fixIt = note.fixIt
                fixItDistance = note.line - line
            }
            if note.text.hasSuffix("previously declared here"), note.file == file {
                lineOfOtherDeclaration = note.line
            }
            return notes.append(note.text)
        }
        // A place inside an expansion means nothing to anyone, so the macro's own place is used.
        guard file?.hasPrefix("@__swiftmacro") == true else { return }
        file = note.file
        line = note.line
        column = note.column
    }
}

extension CompilerMessage {
    /// Reads `file:line:column: severity: text`, or a line with no place.
    fileprivate init?(line source: String) {
        let parts = source.split(separator: ":", maxSplits: 4, omittingEmptySubsequences: false)
        let severities = parts.dropLast().map { Severity(rawValue: $0.trimmed) }
        guard let index = severities.firstIndex(where: { $0 != nil }),
            let severity = severities[index]
        else { return nil }
        let text = parts[(index + 1)...].joined(separator: ":").trimmed
        self.init(severity: severity, text: Self.withoutGroup(text))
        guard index == 3, let line = Int32(parts[1]), let column = Int32(parts[2]) else { return }
        file = String(parts[0]).fileName
        self.line = Int(line)
        self.column = Int(column)
    }

    /// Leaves out a closing `[#Group]`, which names a page of the compiler's manual.
    private static func withoutGroup(_ text: String) -> String {
        guard text.hasSuffix("]"), let start = text.lastIndex(of: "["),
            text[start...].hasPrefix("[#")
        else { return text }
        return text[..<start].trimmed
    }
}
