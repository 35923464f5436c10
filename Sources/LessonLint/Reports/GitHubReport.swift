import LessonSyntax

extension Checker.Outcome {
    /// Workflow commands, which GitHub Actions shows as annotations.
    package var gitHubCommands: String {
        diagnostics.map(\.gitHubCommand).joined()
    }
}

extension Diagnostic {
    fileprivate var gitHubCommand: String {
        let level = severity == .note ? "notice" : severity.rawValue
        let properties = [
            "file=\(path.escapedAsProperty)",
            "line=\(line)",
            "col=\(column)",
            "title=\(rule.escapedAsProperty)",
        ]
        // Past ten annotations of a severity, GitHub keeps only the message, in its log.
        let text = "\(location): \(fullText)".escapedAsMessage
        return "::\(level) \(properties.joined(separator: ","))::\(text)\n"
    }
}

extension String {
    /// A line break would end the command, and let a lesson's text start another.
    fileprivate var escapedAsMessage: String { escaping("%\r\n") }
    fileprivate var escapedAsProperty: String { escaping("%\r\n:,") }

    private func escaping(_ reserved: String) -> String {
        var escaped = ""
        for scalar in unicodeScalars {
            if reserved.unicodeScalars.contains(scalar) {
                escaped += "%" + scalar.codePoint.suffix(2)
            } else if scalar.isSuspicious {
                escaped += "<\(scalar.codePoint)>"
            } else {
                escaped.unicodeScalars.append(scalar)
            }
        }
        return escaped
    }
}
