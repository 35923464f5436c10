import LessonSyntax

extension Checker.Outcome {
    /// Workflow commands, which GitHub Actions shows as annotations.
    package var gitHubCommands: String {
        diagnostics.map { diagnostic in
            let properties: String =
                "file=\(escaping(diagnostic.path, ":,")),line=\(diagnostic.line),col=\(diagnostic.column),title=\(escaping(diagnostic.rule, ":,"))"
            return
                "::\(diagnostic.severity == .note ? "notice" : diagnostic.severity.rawValue) \(properties)::\(escaping(diagnostic.fullText, ""))\n"
        }.joined()
    }

    private func escaping(_ text: String, _ separators: String) -> String {
        text.unicodeScalars.map { scalar in
            ("%\r\n" + separators).unicodeScalars.contains(scalar)
                ? "%" + scalar.codePoint.suffix(2) : scalar.isSuspicious ? "<\(scalar.codePoint)>" : String(scalar)
        }.joined()
    }
}

extension Diagnostic {
    /// The message, the other place and the help, for formats that have one field for all three.
    package var fullText: String {
        ([message] + (related.map { ["Compare \($0.path):\($0.start.line):\($0.start.column)"] } ?? []) + [help])
            .joined(separator: "\n")
    }
}
