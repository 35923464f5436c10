// What the harness reports.
extension PythonHarness {
    /// One thing that has happened.
    enum Event {
        /// The test at `index` is no expression, so nothing was run.
        case unreadable(index: Int, error: String)
        case started
        /// The script has raised an exception.
        case raised(text: String, line: Int, column: Int, isSyntax: Bool)
        case scriptEnded
        /// `line` is where the script has raised `error`, or 0.
        case judged(
            isPassed: Bool, error: String, line: Int, call: String, expected: String, actual: String
        )
    }

    static func events(in bytes: [UInt8]) -> [Event] {
        bytes.split(separator: 0x1E).compactMap { record in
            let fields = record.split(separator: 0x1F, omittingEmptySubsequences: false)
                .dropFirst().map { String(decoding: $0, as: UTF8.self) }
            switch (fields.first, fields.count) {
            case ("unreadable", 3):
                return Int(fields[1]).map { .unreadable(index: $0, error: fields[2]) }
            case ("started", 1): return .started
            case ("ended", 1): return .scriptEnded
            case ("raised", 5):
                return .raised(
                    text: fields[1], line: Int(Int32(fields[2]) ?? 0),
                    column: Int(Int32(fields[3]) ?? 0),
                    isSyntax: fields[4] == "True")
            case ("judged", 7):
                return .judged(
                    isPassed: fields[1] == "True", error: fields[2],
                    line: Int(Int32(fields[3]) ?? 0), call: fields[4], expected: fields[5],
                    actual: fields[6])
            default: return nil
            }
        }
    }
}

extension PythonHarness.Event {
    var isEndOfScript: Bool { if case .scriptEnded = self { true } else { false } }

    var isExit: Bool { raisedText?.hasPrefix("SystemExit") ?? false }

    var isPass: Bool {
        if case .judged(true, _, _, _, _, _) = self { true } else { false }
    }

    var raisedText: String? {
        if case .raised(let text, _, _, _) = self { text } else { nil }
    }
}
