import Foundation
import LessonLint
import LessonModel
import Testing

@testable import TestSupport

/// A fault to put at any one of the places that a pattern matches. `▸` marks where it must be reported.
struct PlantedFault: Sendable, CustomTestStringConvertible {
    let rule: String
    let pattern: String
    let template: String
    var testDescription: String { "\(rule): \(template)" }

    private static func prose(_ rule: String, _ text: String) -> PlantedFault {
        PlantedFault(rule: rule, pattern: "</p>", template: " \(text)$0")
    }

    static let all: [PlantedFault] = [
        prose("unbalanced-tag", "▸<em>"),
        prose("unbalanced-tag", "▸</strong>"),
        prose("text-read-as-tag", "Array▸<Int>"),
        prose("bad-entity", "▸&nosuch;"),
        prose("script-in-markup", "▸<script>go()</script>"),
        prose("script-in-markup", "<a href='▸javascript:go()'></a>"),
        prose("control-character", #"▸\\u0007"#),
        prose("figure-without-description", "▸<img src='a.png'>"),
        prose("leftover-todo", "▸TODO"),
        prose("unescaped-character", "▸\n"),
        prose("dead-internal-link", "<a href='▸#nowhere'></a>"),
        .init(rule: "skipped-heading-level", pattern: "</h2>", template: "$0▸<h5></h5>"),
        .init(
            rule: "direction-override-in-code", pattern: "</code></pre>", template: #"▸\\u202e$0"#),
        .init(
            rule: "invalid-claim", pattern: #"data-check=\\"runs"#, template: #"data-check=\\"▸run"#
        ),
        .init(
            rule: "option-by-position", pattern: #"("why": ".*)"\n"#, template: "$1 ▸Option B\"\n"),
        .init(rule: "answer-out-of-range", pattern: #""answer": \d"#, template: #""answer": ▸9"#),
        .init(rule: "wrong-type", pattern: #""(answer|level)": (\d)"#, template: #""$1": ▸"$2""#),
        .init(rule: "missing-key", pattern: #"\{\s*"text": ".*",(\s*"why")"#, template: "▸{$1"),
        .init(rule: "unknown-key", pattern: #""why":"#, template: #"▸"whi":"#),
        .init(rule: "duplicate-key", pattern: #"("level": \d)"#, template: "$1, ▸$1"),
        .init(rule: "trailing-comma", pattern: #""(\n\s*[\]}])"#, template: "\"▸,$1"),
        .init(rule: "json-comment", pattern: ",\n", template: ", ▸// note\n"),
        .init(rule: "json-syntax", pattern: #""answer": "#, template: #""answer" ▸= "#),
        .init(
            rule: "duplicate-option",
            pattern: #""text": (".*"),(\s*"why": ".*"\s*\},\s*\{\s*"text": )".*""#,
            template: #""text": $1,$2▸$1"#),
        .init(
            rule: "answer-contradicts-why", pattern: #"(?s)"answer": [1-3]"#,
            template: #""answer": ▸0"#),
        .init(rule: "toc-mismatch", pattern: #""level": 2"#, template: #""level": ▸3"#),
        .init(rule: "stale-count", pattern: #""(words|readMinutes)": "#, template: #""$1": ▸9"#),
        .init(
            rule: "label-without-check", pattern: #""checkLabels": \{"#,
            template: #"$0▸"nosuch": "x","#),
    ]

    /// The text with the fault at one of its places, or nil if it has no such place.
    func plant(in text: String, using random: inout SeededRandom) -> String? {
        let expression = try! NSRegularExpression(pattern: pattern)
        let source = NSString(string: text)
        let matches = expression.matches(in: text, range: NSRange(0..<source.length))
        guard let match = matches.randomElement(using: &random) else { return nil }
        let fault = expression.replacementString(
            for: match, in: text, offset: 0, template: template)
        return source.replacingCharacters(in: match.range, with: fault)
    }
}

@Suite struct PlantedFaultTests {
    @Test(arguments: PlantedFault.all, ["en", "ar", "hi"])
    func eachFaultIsFoundAtItsSpotAndAlone(fault: PlantedFault, language: String) throws {
        let good = try Project.text("Content/\(language)/lessons/swift-1-values.json")
        var random = SeededRandom(seed: 4)
        for _ in 0..<4 {
            let (text, spots) = unmark(try #require(fault.plant(in: good, using: &random)))
            let found = Checker().check([
                .init(name: "swift-1-values.json", bytes: Array(text.utf8))
            ]).diagnostics
            // A word that is planted in the body truly makes its count stale.
            let faults = found.filter { $0.rule != "stale-count" || $0.rule == fault.rule }
            #expect(faults.map(\.spot) == spots)
            #expect(Set(faults.map(\.rule)) == [fault.rule])
        }
    }
}
