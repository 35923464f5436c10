import LessonModel
import LessonPlatform
import LessonSyntax

/// A learner's Swift files, read as they saved them.
///
/// Each file is compiled as a file of its own, but their lines are numbered through, as those of
/// one text. So a place is just a line and a column, until a diagnostic names its file.
struct SwiftSubmission {
    /// One of the files.
    struct Part {
        /// `nil` for a submission's only file.
        let name: String?
        /// As indices into the submission's `lines`.
        let lines: Range<Int>
    }

    /// The name under which the compiler knows the text, whatever the learner called the files.
    static let fileName: String = "Submission.swift"

    /// The file that may have statements at its top level. It comes last, and may be empty.
    let mainPart: Part
    let otherParts: [Part]
    let lines: [String]
    let text: String
    let code: SwiftText
    /// Where each of the parts ends, in the text's UTF-8.
    private let partEnds: [Int]

    /// Without comments.
    var tokens: [CodeToken] { code.tokens }

    init(code: String) {
        self.init([Submission.File(name: "", code: code)])
    }

    init(_ files: [Submission.File]) {
        var lines: [String] = []
        func append(_ file: Submission.File) -> Part {
            let start = lines.count
            lines += SourceText(decoding: file.bytes).string.lines
            return Part(name: files.count > 1 ? file.name : nil, lines: start..<lines.count)
        }
        let main = Self.indexOfMain(among: files)
        otherParts = files.indices.filter { $0 != main }.map { append(files[$0]) }
        mainPart = append(main.map { files[$0] } ?? Submission.File(name: "", code: ""))
        self.lines = lines
        text = lines.joined(separator: "\n")
        code = SwiftText(text)
        var end = 0
        partEnds = (otherParts + [mainPart]).map { part in
            end += lines[part.lines].reduce(0) { $0 + $1.utf8.count + 1 }
            return end
        }
    }

    /// The one named `main.swift`, or else the only one with statements, as a playground has.
    private static func indexOfMain(among files: [Submission.File]) -> Int? {
        let named = files.firstIndex { files.count == 1 || $0.name.fileName == "main.swift" }
        if let named { return named }
        let scripts = files.indices.filter { SwiftText(of: files[$0]).hasStatements }
        return scripts.count == 1 ? scripts[0] : nil
    }

    /// The name in each declaration.
    var declarations: [CodeToken] { names(after: SwiftKeywords.declarations) }

    /// The words that follow any of these keywords.
    func names(after keywords: Set<String>) -> [CodeToken] {
        zip(tokens, tokens.dropFirst()).compactMap { keyword, name in
            keywords.contains(keyword.text) && name.kind == .word ? name : nil
        }
    }

    var declaresOperators: Bool {
        zip(tokens, tokens.dropFirst()).contains { $0.text == "func" && $1.kind == .sign }
    }

    /// The innermost bracket that is still open at the end.
    var unclosedBracket: CodeToken? {
        var open: [CodeToken] = []
        for token in tokens where token.kind == .sign {
            if "([{".contains(token.text) {
                open.append(token)
            } else if ")]}".contains(token.text) {
                _ = open.popLast()
            }
        }
        return open.last
    }

    /// The name of the type marked `@main`, with those of the types that it stands in.
    var mainType: String? {
        let fromMark = tokens.indices.drop { code[$0] != "@main" }
        guard let keyword = fromMark.first(where: { SwiftKeywords.typeOpeners.contains(code[$0]) })
        else { return nil }
        // A bracket in a regular expression can hide the types from us.
        return code.types.first { $0.keyword == keyword }?.name ?? code[keyword + 1]
    }

    /// Which file a token is in. The main one comes last.
    func partIndex(ofToken index: Int) -> Int {
        partEnds.count { $0 <= tokens[index].range.lowerBound }
    }

    func isInMainPart(_ token: Int) -> Bool { partIndex(ofToken: token) == otherParts.count }

    /// The lines after edits that add and remove none, and without any `#!` line.
    func lines(after edits: [SwiftText.Edit]) -> [String] {
        var compilable = code.applying(edits).utf8
            .split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
            .map { String(decoding: $0, as: UTF8.self) }
        for part in otherParts + [mainPart] {
            if let first = part.lines.first, lines[first].hasPrefix("#!") { compilable[first] = "" }
        }
        return compilable
    }

    func diagnostic(at token: CodeToken, _ message: String) -> Grade.Diagnostic {
        var finder = PositionFinder(Array(text.utf8))
        let position = finder.position(at: token.range.lowerBound)
        return diagnostic(lineIndex: position.line - 1, column: position.column, message)
    }

    /// A diagnostic at a place that the compiler or the runtime gave.
    ///
    /// A place past the last line, where an unclosed brace is noticed, becomes the end of the last
    /// line. A `byteColumn` of 0 is unknown, and becomes the start of the line's code.
    func diagnostic(
        line: Int, byteColumn: Int, _ message: String, isError: Bool = true
    ) -> Grade.Diagnostic {
        guard line >= 1, !lines.isEmpty else {
            return Grade.Diagnostic(isError: isError, line: 1, column: 1, message: message)
        }
        let index = min(line, lines.count) - 1
        let bytes = lines[index].utf8
        let before =
            if line > lines.count {
                bytes[...]
            } else if byteColumn > 0 {
                bytes.prefix(byteColumn - 1)
            } else {
                bytes.prefix(while: \.isSpace)
            }
        let column = before.count { !$0.isContinuation } + 1
        return diagnostic(lineIndex: index, column: column, message, isError: isError)
    }

    private func diagnostic(
        lineIndex: Int, column: Int, _ message: String, isError: Bool = true
    ) -> Grade.Diagnostic {
        let part = otherParts.first { $0.lines.contains(lineIndex) } ?? mainPart
        var diagnostic = Grade.Diagnostic(
            isError: isError,
            line: lineIndex - part.lines.lowerBound + 1,
            column: column,
            message: message,
            excerpt: lines[lineIndex])
        diagnostic.file = part.name
        return diagnostic
    }
}
