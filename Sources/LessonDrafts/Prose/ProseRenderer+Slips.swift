import LessonMarkdown
import LessonSyntax

// Lines of a paragraph that look as if they were meant to start a block of their own.
extension ProseRenderer {
    private typealias Slip = (meant: String, help: String)

    private static let blockMarks: [String] = ["# ", "## ", "### ", "- [", "[!", "```"]
    private static let boxes: [String] = ["", "-", "*"].flatMap { [$0 + "[ ] ", $0 + "[x] "] }
    /// How many bytes of a line tell what it was meant to be.
    private static let reach: Int = 60

    func doubtMarks(in lines: some Sequence<TracedSlice>) {
        var isInCode = false
        for line in lines {
            defer { if line.count(where: { $0.byte == "`" }) % 2 == 1 { isInCode.toggle() } }
            guard !isInCode, let first = line.first,
                first.byte.isOne(of: "#[-*") || first.byte.isBeyondASCII,
                let slip = Self.slip(atStartOf: line.prefix(Self.reach).string)
            else { continue }
            doubt(
                "this is read as plain text, not as \(slip.meant)", help: slip.help,
                at: first.origin)
        }
    }

    private static func slip(atStartOf line: String) -> Slip? {
        // An editor for a right-to-left script puts such marks at the start of a line.
        if let mark = line.unicodeScalars.first, String(mark).isBlank {
            guard blockMarks.contains(where: line.withoutInvisibleMarks.trimmed.hasPrefix) else {
                return nil
            }
            return ("Markdown's mark", "Delete the invisible \(mark.codePoint) before it.")
        }
        if line.hasPrefix("##"), line.drop(while: { $0 == "#" }).first?.isLetter == true {
            return ("a heading", "Put a space after the # signs.")
        }
        if boxes.contains(where: line.hasPrefix) {
            return (
                "an option", "Start it with a dash and a space. For a plain bracket, write \\[."
            )
        }
        if line.hasPrefix("[!"), line.dropFirst(2).first?.isASCII == false {
            let names = Callout.allCases.map(\.alert).joined(separator: ", ")
            return ("a callout", "Keep its name in English: \(names). A title may follow it.")
        }
        return nil
    }
}
