import LessonPlatform
import LessonSyntax

extension Checker.Outcome {
    /// A log in SARIF 2.1.0, as code scanning services read it.
    package func sarif(toolVersion: String) -> JSONValue {
        func text(_ text: String) -> JSONValue { .members(["text": .string(text)]) }
        let rules: [JSONValue] = Rule.all.map {
            .members([
                "id": .string($0.name), "shortDescription": text($0.summary), "fullDescription": text($0.reason),
                "defaultConfiguration": .members([
                    "level": .string($0.severity.rawValue), "enabled": .boolean($0.isOnByDefault),
                ]),
            ])
        }
        let results: [JSONValue] = diagnostics.map { diagnostic in
            // In a message, brackets start a link and braces a placeholder.
            let message: String = diagnostic.fullText.map {
                "[]".contains($0) ? "\\\($0)" : "{}".contains($0) ? "\($0)\($0)" : String($0)
            }.joined()
            return .members([
                "ruleId": .string(diagnostic.rule), "level": .string(diagnostic.severity.rawValue),
                "message": text(message),
                "locations": .array([diagnostic.location.sarif]),
                "relatedLocations": diagnostic.related.map { .array([$0.sarif]) },
                "partialFingerprints": .members(["lessonKit/v1": .string(diagnostic.fingerprint + diagnostic.anchor)]),
            ])
        }
        let run: JSONValue = .members([
            "tool": .members([
                "driver": .members([
                    "name": .string("LessonKit"), "version": .string(toolVersion), "rules": .array(rules),
                ])
            ]),
            "columnKind": .string("unicodeCodePoints"), "results": .array(results),
        ])
        return .members([
            "$schema": .string("https://json.schemastore.org/sarif-2.1.0.json"), "version": .string("2.1.0"),
            "runs": .array([run]),
        ])
    }
}

extension Location {
    fileprivate var sarif: JSONValue {
        let uri: String = (path.isAbsolutePath ? "file://" : "") + path.percentEncoded(keeping: "/-._~")
        return .members([
            "physicalLocation": .members([
                "artifactLocation": .members(["uri": .string(uri)]),
                "region": .members(["startLine": .integer(start.line), "startColumn": .integer(start.column)]),
            ])
        ])
    }
}
