import LessonSyntax

/// What follows a fence's marks: `swift runs title="Cup.swift" verify=output`.
struct FenceInfo {
    private(set) var language: String = ""
    private(set) var title: Traced?
    private(set) var claim: Traced?

    init(_ fence: MarkdownBlock, _ renderer: Renderer) {
        let info: Traced = fence.info
        var start: Int = 0
        while start < info.count {
            var isQuoted: Bool = false
            let end: Int = info.skipping(from: start) { byte in
                if byte == "\"" { isQuoted.toggle() }
                return isQuoted || !byte.isSpace
            }
            let word: ArraySlice<TracedByte> = info[start..<end]
            let value: Traced = word.drop { $0.byte != "=" }.dropFirst().filter { $0.byte != "\"" }
            if word.has("title=", at: start) {
                title = value
            } else if word.has("verify=", at: start) {
                renderer.verify = value
            } else if start == 0 {
                language = word.string
            } else if CodeElement.Claim(rawValue: word.string) != nil {
                claim = Traced(word)
            } else {
                let claims: String = CodeElement.Claim.allCases.map(\.rawValue).joined(separator: ", ")
                renderer.refuse(
                    "unknown word \(word.string.quoted) on a fence",
                    help: "After the language come title=\"…\", verify=… or one of \(claims).", at: info[start].origin)
            }
            start = info.skipping(from: end, while: \.isSpace)
        }
    }
}
