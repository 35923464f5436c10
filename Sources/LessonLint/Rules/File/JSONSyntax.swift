import LessonLoading
import LessonSyntax

extension Rule {
    static let jsonSyntax: Rule = Rule(
        name: "json-syntax", severity: .error,
        summary: "The file is not JSON, and what was meant would be a guess.",
        reason: "No site or app can load the lesson.",
        examples: [
            .file(bad: #"{"id": "a"▸ "html": "<p>Text.</p>"}"#, good: #"{"id": "a", "html": "<p>Text.</p>"}"#),
            .file(bad: #"{"id": "a", "html": "<p>Te▸"#, good: #"{"id": "a", "html": "<p>Text.</p>"}"#),
        ],
        check: .file { file, findings in
            let document: JSONDocument = file.loaded.document
            for fault in document.faults {
                let found: String = String(decoding: document.source.bytes[fault.ranges[0]], as: UTF8.self)
                guard let (message, help) = explain(fault.kind, found: found) else { continue }
                let place: Place = .source(fault.ranges[0])
                findings.add(
                    message, help: help, at: place, mend: fault.kind == .missingComma ? .unsafe(place, ",") : nil)
            }
        })
}

private func explain(_ kind: JSONFault.Kind, found: String) -> (message: String, help: String)? {
    switch kind {
    case .missingComma: ("a comma is missing after this value", "Put a comma between the two.")
    case .truncated: ("the file ends in the middle of its JSON", "It is cut off, or lacks a closing quote or bracket.")
    case .unclosedString: ("this string is not closed on its line", "Add the closing quote.")
    case .textAfterEnd: ("text follows the end of the JSON", "Remove it, or look for a bracket that closes too early.")
    case .unclearQuote:
        (
            "cannot tell whether this quote is text or ends a string",
            #"Write a quote in text as \", or add a missing one."#
        )
    case .unclearEscape:
        (
            "this is not a JSON escape",
            #"Write each backslash of the text as \\ and an apostrophe as it is. \u needs a whole character."#
        )
    case .unexpected(let expectation):
        ("expected \(expectation.description), found \(naming(found))", advice(on: found, expecting: expectation))
    default: nil
    }
}

private func naming(_ found: String) -> String {
    guard found.isBlank, let scalar = found.unicodeScalars.first else { return "`\(found.abridged())`" }
    return "the invisible character \(scalar.codePoint)"
}

private func advice(on found: String, expecting expectation: JSONFault.Expectation) -> String {
    if ["'", "“", "”", "‘", "’"].contains(found) { return #"JSON needs straight double quotes: "like this"."# }
    if ["true", "false", "null", "none"].contains(found.lowercased()) { return "JSON writes true, false and null." }
    if found.isBlank { return "Replace it with an ordinary space." }
    if found == "،" { return "Use the Latin comma between values." }
    if found.wholeNumber != nil, !found.allSatisfy(\.isASCII) { return "JSON numbers use the digits 0 to 9." }
    switch expectation {
    case .key: return "Put the key in double quotes, or remove a stray comma."
    case .value: return "A lesson is a JSON object, and text in it goes in double quotes."
    case .colon: return "Put a colon between the key and its value."
    case .number: return "Write a number like 3 or 0.5, or put the text in double quotes."
    case .commaOrBrace, .commaOrBracket: return #"Look for a missing bracket, or a quote in text that needs to be \"."#
    }
}

extension JSONFault.Expectation {
    fileprivate var description: String {
        switch self {
        case .value: "a JSON value"
        case .key: "a key in double quotes"
        case .colon: "a colon"
        case .commaOrBrace: "a comma or }"
        case .commaOrBracket: "a comma or ]"
        case .number: "a number"
        }
    }
}
