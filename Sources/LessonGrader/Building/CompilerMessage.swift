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

    /// Whether a module is there but could not be built or loaded.
    var concernsModules: Bool {
        [
            "build module", "C module", "required module", "load module", "module file", "compiled module",
            "open output file", "module interface",
        ]
        .contains(where: text.includes) || file?.fileExtension != "swift" && file != nil
    }

    package static func messages(in log: String) -> [CompilerMessage] {
        var messages: [CompilerMessage] = []
        let lines: [String] = log.lines
        for (index, line) in lines.enumerated() {
            // A line above a caret is quoted source, which may look like anything.
            let isQuoted: Bool =
                index + 1 < lines.count && lines[index + 1].includes("^")
                && lines[index + 1].allSatisfy(" \t^~".contains)
            guard !isQuoted, let message = CompilerMessage(line: line) else { continue }
            guard message.severity == .note else {
                messages.append(message)
                continue
            }
            guard let last = messages.indices.last else { continue }
            if messages[last].file?.hasPrefix("@__swiftmacro") == true, message.text.hasPrefix("in expansion of") {
                // A place inside a macro's expansion means nothing to anyone, so the macro's own place is used.
                (messages[last].file, messages[last].line, messages[last].column) = (
                    message.file, message.line, message.column
                )
            } else if !message.text.hasPrefix("in expansion of") {
                messages[last].notes.append(message.text)
            }
        }
        var seen: Set<String> = []
        return messages.filter { seen.insert("\($0.file ?? ""):\($0.line):\($0.column):\($0.text)").inserted }
    }
}

extension CompilerMessage {
    /// Reads `file:line:column: severity: text`, or a line with no place.
    fileprivate init?(line source: String) {
        let parts: [Substring] = source.split(separator: ":", maxSplits: 4, omittingEmptySubsequences: false)
        guard
            let index = parts.prefix(4).dropLast(parts.count == 5 ? 0 : 1).firstIndex(where: {
                Severity(rawValue: $0.trimmed) != nil
            }),
            let severity = Severity(rawValue: parts[index].trimmed)
        else { return nil }
        var text: String = parts[(index + 1)...].joined(separator: ":").trimmed
        if text.hasSuffix("]"), let group = text.lastIndex(of: "["), text[group...].hasPrefix("[#") {
            text = text[..<group].trimmed
        }
        self.init(severity: severity, text: text)
        guard index == 3, let line = Int32(parts[1]), let column = Int32(parts[2]) else { return }
        (file, self.line, self.column) = (String(parts[0]).fileName, Int(line), Int(column))
    }
}
