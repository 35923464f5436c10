import LessonMarkdown
import LessonSyntax

/// What follows a fence's marks: `swift runs title="Cup.swift" verify=output`.
struct FenceInfo {
    private(set) var language: String = ""
    private(set) var title: Traced?
    /// What the author says of the code, such as `runs`.
    private(set) var claim: Traced?
    /// What the question that holds the code says of it.
    private(set) var verify: Traced?
    /// What `run=` names, which a page runs the code with.
    private(set) var runner: Traced?
    private(set) var faults: [MarkdownFault] = []
    private(set) var slips: [MarkdownFault] = []

    init(_ info: Traced) {
        for word in Self.words(in: info) {
            if word.has("title=", at: word.startIndex) {
                title = Self.value(of: word)
                if word.count(where: { $0.byte == "\"" }) % 2 == 1 {
                    slips.append(
                        MarkdownFault(
                            "this title has no closing quote, so it takes the rest of the line",
                            help: "End it with \".", at: info[word.startIndex].origin))
                }
            } else if word.has("verify=", at: word.startIndex) {
                verify = Self.value(of: word)
            } else if word.has("run=", at: word.startIndex) {
                runner = Self.value(of: word)
            } else if word.startIndex == 0 {
                language = word.string
            } else if CodeElement.Claim(rawValue: word.string) != nil {
                if let earlier = claim?.string, earlier != word.string {
                    slips.append(
                        MarkdownFault(
                            "a fence makes one claim, so \(earlier.quoted) is not read",
                            help: "Keep one of the two.", at: info[word.startIndex].origin))
                }
                claim = Traced(word)
            } else {
                let claims = CodeElement.Claim.allCases.map(\.rawValue).joined(separator: ", ")
                faults.append(
                    MarkdownFault(
                        "unknown word \(word.string.quoted) on a fence",
                        help:
                            "After the language come title=\"…\", verify=…, run=… or one of \(claims).",
                        at: info[word.startIndex].origin))
            }
        }
    }

    /// A space inside quotes parts no words.
    private static func words(in info: Traced) -> [TracedSlice] {
        var words: [TracedSlice] = []
        var start = 0
        while start < info.count {
            var isQuoted = false
            let end = info.skipping(from: start) { byte in
                if byte == "\"" {
                    isQuoted.toggle()
                }
                return isQuoted || !byte.isSpace
            }
            words.append(info[start..<end])
            start = info.skipping(from: end, while: \.isSpace)
        }
        return words
    }

    private static func value(of word: TracedSlice) -> Traced {
        word.drop { $0.byte != "=" }.dropFirst().filter { $0.byte != "\"" }
    }
}
