import LessonLocale
import LessonSyntax
import LessonWorkspace

extension Rule {
    static let jsonSyntax: Rule = .init(
        name: "json-syntax",
        severity: .error,
        summary: "The file is not JSON, and what was meant would be a guess.",
        reason: "No site or app can load the lesson.",
        examples: [
            .file(
                bad: #"{"id": "a"▸ "html": "<p>Text.</p>"}"#,
                good: #"{"id": "a", "html": "<p>Text.</p>"}"#),
            .file(
                bad: #"{"id": "a", "html": "<p>Te▸"#,
                good: #"{"id": "a", "html": "<p>Text.</p>"}"#),
        ],
        check: .file { file, findings in
            let document = file.loaded.document
            for fault in document.faults {
                let text = String(decoding: document.source.bytes[fault.ranges[0]], as: UTF8.self)
                report(fault, found: text, findings: &findings)
            }
        })
}

private func report(_ fault: JSONFault, found text: String, findings: inout Findings) {
    let place = Place.source(fault.ranges[0])
    switch fault.kind {
    case .missingComma:
        findings.add(
            "a comma is missing after this value",
            help: "Put a comma between the two.",
            at: place,
            mend: .unsafe(place, ","))
    case .truncated:
        findings.add(
            "the file ends in the middle of its JSON",
            help: "It is cut off, or lacks a closing quote or bracket.",
            at: place)
    case .unclosedString:
        findings.add(
            "this string is not closed on its line",
            help: "Add the closing quote.",
            at: place)
    case .textAfterEnd:
        findings.add(
            "text follows the end of the JSON",
            help: "Remove it, or look for a bracket that closes too early.",
            at: place)
    case .unclearQuote:
        findings.add(
            "cannot tell whether this quote is text or ends a string",
            help: #"Write a quote in text as \", or add a missing one."#,
            at: place)
    case .unclearEscape:
        let help = #"""
            Write each backslash of the text as \\ and an apostrophe as it is. \#
            \u needs a whole character.
            """#
        findings.add("this is not a JSON escape", help: help, at: place)
    case .unexpected(let expectation):
        findings.add(
            "expected \(expectation.description), found \(naming(text))",
            help: advice(on: text, expecting: expectation),
            at: place)
    default:
        // The other faults have rules of their own.
        break
    }
}

private func naming(_ found: String) -> String {
    guard found.isBlank, let scalar = found.unicodeScalars.first else {
        return "`\(found.abridged())`"
    }
    return "the invisible character \(scalar.codePoint)"
}

private func advice(on found: String, expecting expectation: JSONFault.Expectation) -> String {
    if ["'", "“", "”", "‘", "’"].contains(found) {
        return #"JSON needs straight double quotes: "like this"."#
    }
    if ["true", "false", "null", "none"].contains(found.lowercased()) {
        return "JSON writes true, false and null."
    }
    if found.isBlank { return "Replace it with an ordinary space." }
    if found != ",", Language.allWords.commas.contains(found) {
        return "Use the Latin comma between values."
    }
    if found.wholeNumber != nil, !found.allSatisfy(\.isASCII) {
        return "JSON numbers use the digits 0 to 9."
    }
    switch expectation {
    case .key: return "Put the key in double quotes, or remove a stray comma."
    case .value: return "A lesson is a JSON object, and text in it goes in double quotes."
    case .colon: return "Put a colon between the key and its value."
    case .number: return "Write a number like 3 or 0.5, or put the text in double quotes."
    case .commaOrBrace, .commaOrBracket:
        return #"Look for a missing bracket, or a quote in text that needs to be \"."#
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
