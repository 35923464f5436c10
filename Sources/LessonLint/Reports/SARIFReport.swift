import LessonPlatform
import LessonSyntax

extension Checker.Outcome {
    /// A log in SARIF 2.1.0, as code scanning services read it.
    package func sarif(toolVersion: String) -> JSONValue {
        let driver = JSONValue.members([
            "name": .string("LessonKit"),
            "version": .string(toolVersion),
            "rules": .array(Rule.all.map(\.sarif)),
        ])
        let run = JSONValue.members([
            "tool": .members(["driver": driver]),
            "columnKind": .string("unicodeCodePoints"),
            "results": .array(diagnostics.map(\.sarif)),
        ])
        return .members([
            "$schema": .string("https://json.schemastore.org/sarif-2.1.0.json"),
            "version": .string("2.1.0"),
            "runs": .array([run]),
        ])
    }
}

extension Rule {
    fileprivate var sarif: JSONValue {
        let configuration = JSONValue.members([
            "level": .string(severity.rawValue),
            "enabled": .boolean(isOnByDefault),
        ])
        return .members([
            "id": .string(name),
            "shortDescription": .sarifText(summary),
            "fullDescription": .sarifText(reason),
            "help": .sarifText("\(reason) `lesson rules \(name)` shows examples."),
            "defaultConfiguration": configuration,
        ])
    }
}

extension Diagnostic {
    fileprivate var sarif: JSONValue {
        .members([
            "ruleId": .string(rule),
            "level": .string(severity.rawValue),
            "message": .sarifText(fullText.map(\.escapedForSARIF).joined()),
            "locations": .array([location.sarif]),
            "relatedLocations": related.map { .array([$0.sarif]) },
            "partialFingerprints": .members(["lessonKit/v1": .string(fingerprint + anchor)]),
        ])
    }
}

extension Location {
    fileprivate var sarif: JSONValue {
        let scheme = path.isAbsolutePath ? "file://" : ""
        let uri = scheme + path.percentEncoded(keeping: "/-._~")
        let region = JSONValue.members([
            "startLine": .integer(start.line),
            "startColumn": .integer(start.column),
            "endLine": .integer(range.end.line),
            "endColumn": .integer(range.end.column),
        ])
        let physical = JSONValue.members([
            "artifactLocation": .members(["uri": .string(uri)]),
            "region": region,
        ])
        return .members(["physicalLocation": physical])
    }
}

extension JSONValue {
    fileprivate static func sarifText(_ text: String) -> JSONValue {
        .members(["text": .string(text)])
    }
}

extension Character {
    /// In a message, brackets start a link and braces a placeholder.
    fileprivate var escapedForSARIF: String {
        switch self {
        case "[", "]": "\\\(self)"
        case "{", "}": "\(self)\(self)"
        default: String(self)
        }
    }
}
