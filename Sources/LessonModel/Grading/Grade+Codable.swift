extension Grade: Codable {
    private enum CodingKeys: String, CodingKey {
        case verdict, points, total, checks, skipped, diagnostics, output
    }

    public init(from decoder: any Decoder) throws {
        let object = try decoder.container(keyedBy: CodingKeys.self)
        self.init(
            verdict: try object.decode(Verdict.self, forKey: .verdict),
            checks: try object.decode([CheckResult].self, forKey: .checks),
            diagnostics: try object.decode([Diagnostic].self, forKey: .diagnostics),
            output: try object.decode(String.self, forKey: .output))
        skipped = try object.decodeIfPresent([String].self, forKey: .skipped) ?? []
    }

    public func encode(to encoder: any Encoder) throws {
        var object = encoder.container(keyedBy: CodingKeys.self)
        try object.encode(verdict, forKey: .verdict)
        try object.encode(points, forKey: .points)
        try object.encode(total, forKey: .total)
        try object.encode(checks, forKey: .checks)
        try object.encode(skipped, forKey: .skipped)
        try object.encode(diagnostics, forKey: .diagnostics)
        try object.encode(output, forKey: .output)
    }
}

extension Grade.CheckResult: Codable {
    private enum CodingKeys: String, CodingKey {
        case id, label, passed, message, points, call, expected, actual
    }

    public init(from decoder: any Decoder) throws {
        let object = try decoder.container(keyedBy: CodingKeys.self)
        self.init(
            id: try object.decode(String.self, forKey: .id),
            label: try object.decode(String.self, forKey: .label),
            verdict: try object.decode(Bool.self, forKey: .passed) ? .passed : .failed,
            message: try object.decode(String.self, forKey: .message))
        points = try object.decodeIfPresent(Double.self, forKey: .points) ?? 1
        call = try object.decodeIfPresent(String.self, forKey: .call)
        expected = try object.decodeIfPresent(String.self, forKey: .expected)
        actual = try object.decodeIfPresent(String.self, forKey: .actual)
    }

    public func encode(to encoder: any Encoder) throws {
        var object = encoder.container(keyedBy: CodingKeys.self)
        try object.encode(id, forKey: .id)
        try object.encode(label, forKey: .label)
        try object.encode(isPassed, forKey: .passed)
        try object.encode(message, forKey: .message)
        try object.encode(points, forKey: .points)
        try object.encodeIfPresent(call, forKey: .call)
        try object.encodeIfPresent(expected, forKey: .expected)
        try object.encodeIfPresent(actual, forKey: .actual)
    }

    /// Compares what is public, so that a result equals the one that its JSON gives back.
    public static func == (a: Self, b: Self) -> Bool {
        let isSameCheck = a.id == b.id && a.label == b.label && a.points == b.points
        let hasSameValues = a.call == b.call && a.expected == b.expected && a.actual == b.actual
        return isSameCheck && hasSameValues && a.isPassed == b.isPassed && a.message == b.message
    }
}

extension Grade.Diagnostic: Codable {
    private enum CodingKeys: String, CodingKey {
        case file, severity, line, column, message
    }

    private enum Severity: String, Codable {
        case error, warning
    }

    public init(from decoder: any Decoder) throws {
        let object = try decoder.container(keyedBy: CodingKeys.self)
        self.init(
            isError: try object.decode(Severity.self, forKey: .severity) == .error,
            line: try object.decode(Int.self, forKey: .line),
            column: try object.decode(Int.self, forKey: .column),
            message: try object.decode(String.self, forKey: .message))
        file = try object.decodeIfPresent(String.self, forKey: .file)
    }

    public func encode(to encoder: any Encoder) throws {
        var object = encoder.container(keyedBy: CodingKeys.self)
        try object.encodeIfPresent(file, forKey: .file)
        try object.encode(isError ? Severity.error : .warning, forKey: .severity)
        try object.encode(line, forKey: .line)
        try object.encode(column, forKey: .column)
        try object.encode(message, forKey: .message)
    }

    /// Compares what is public, so that a diagnostic equals the one that its JSON gives back.
    public static func == (a: Self, b: Self) -> Bool {
        let isSamePlace = a.file == b.file && a.line == b.line && a.column == b.column
        return isSamePlace && a.isError == b.isError && a.message == b.message
    }
}
