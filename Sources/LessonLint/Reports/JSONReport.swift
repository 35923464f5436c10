import LessonSyntax

extension Checker.Outcome {
    /// The report of `--format json`: what `CheckReport` encodes, with the keys in a fixed order,
    /// which `JSONEncoder` cannot give.
    package var json: JSONValue {
        .members([
            "files": .integer(files),
            "passedOver": .integer(passedOver),
            "diagnostics": .array(diagnostics.map(\.json)),
        ])
    }
}

extension Diagnostic {
    fileprivate var json: JSONValue {
        .members([
            "rule": .string(rule),
            "severity": .string(severity.rawValue),
            "message": .string(message),
            "help": .string(help),
            "path": .string(path),
            "line": .integer(line),
            "column": .integer(column),
            "endLine": .integer(endLine),
            "endColumn": .integer(endColumn),
            "pointer": .string(pointer),
            "related": related.map(\.json),
        ])
    }
}

extension Location {
    fileprivate var json: JSONValue {
        .members([
            "path": .string(path),
            "line": .integer(start.line),
            "column": .integer(start.column),
            "endLine": .integer(range.end.line),
            "endColumn": .integer(range.end.column),
            "pointer": .string(pointer),
        ])
    }
}
