import LessonLoading
import LessonModel
import LessonSyntax
import LessonText

/// A file's questions, for the formats that hold nothing else.
package struct QuestionSet: Sendable {
    private let id: String
    private let title: String
    private let language: LanguageTag
    package let questions: [Question]
    /// How many questions have a faulty key, and so are left out.
    package let faulty: Int

    package init(_ file: LoadedFile) {
        let all: [Question] =
            file.lesson?.quiz ?? file.course.map { course in
                course.checkpoints.sorted { $0.key < $1.key }.flatMap(\.value) + course.final
            } ?? []
        let title: String = file.lesson?.title ?? file.course?.title ?? ""
        (id, language, self.title) = (file.id, file.language, title.isBlank ? file.id : title)
        questions = all.filter(\.isScorable)
        faulty = all.count - questions.count
    }

    package static func gift(_ sets: [QuestionSet]) -> String {
        func escaped(_ text: String) -> String {
            let signs: String = ["\\", ":", "#", "=", "{", "}", "~"].reduce(text) {
                $0.replacing(bytes: $1, with: "\\" + $1)
            }
            // With no raw line break, no line can be blank or start a comment.
            return signs.lines.joined(separator: "\\n")
        }
        func html(_ text: String) -> String {
            let clean: String = Cleaner.clean(text).replacing(bytes: "->", with: "-&gt;")
            // At the start, these would be read as a weight or a format.
            return escaped(
                clean.hasPrefix("%")
                    ? "&#37;" + clean.dropFirst() : clean.hasPrefix("[") ? "&#91;" + clean.dropFirst() : clean)
        }
        return sets.flatMap { set in
            ["$CATEGORY: " + set.title.collapsingSpaces.safeText.replacing(bytes: "/", with: "∕") + "\n"]
                + set.questions.map { question in
                    let answers: [String] = question.options.enumerated().map {
                        "\t" + ($0 == question.answer ? "=" : "~") + html($1.text)
                            + ($1.why.isBlank ? "" : "#" + html($1.why)) + "\n"
                    }
                    return (question.id.map { "::\(escaped($0))::" } ?? "")
                        + "[html]\(html(question.q)){\n\(answers.joined())}\n"
                }
        }.joined(separator: "\n")
    }

    package static func csv(_ sets: [QuestionSet]) -> String {
        let questions: [Question] = sets.flatMap(\.questions)
        let places: Range<Int> = 0..<(questions.map(\.options.count).max() ?? 2)
        let header: [String] =
            ["id", "question"] + places.map { "option \($0 + 1)" } + ["answer"] + places.map { "why \($0 + 1)" } + [
                "format"
            ]
        let rows: [[String]] = questions.map { question in
            func cells(_ text: (Option) -> String) -> [String] {
                places.map { $0 < question.options.count ? Cleaner.clean(text(question.options[$0])) : "" }
            }
            // The answer names its column, which cannot be taken for a text or counted from elsewhere.
            return [question.id ?? "", Cleaner.clean(question.q)] + cells(\.text) + ["option \(question.answer + 1)"]
                + cells(\.why) + ["html"]
        }
        // Without the mark, Excel does not take the file for UTF-8.
        return "\u{FEFF}" + ([header] + rows).map(CSV.row).joined()
    }

    /// Anki's tab-separated import. A note's GUID comes from its question's id, or else from its place.
    package static func anki(_ sets: [QuestionSet]) -> String {
        let notes: [[String]] = sets.flatMap { set in
            set.questions.enumerated().map { index, question in
                let right: Option = question.options[question.answer]
                let sides: [String] = [
                    Cleaner.clean(question.q) + "<ol>"
                        + question.options.map { "<li>\(Cleaner.clean($0.text))</li>" }.joined() + "</ol>",
                    "<p><b>\(question.answer + 1).</b> \(Cleaner.clean(right.text))</p><p>\(Cleaner.clean(right.why))</p>",
                ]
                return ["lessonkit-" + StableHash(of: [set.id, set.language.primary, question.id ?? "#\(index)"]).hex]
                    + sides.map {
                        "<div dir=\"\(set.language.isRightToLeft ? "rtl" : "ltr")\" style=\"text-align: start\">\(WebPage.withCodeLeftToRight($0))</div>"
                    } + [set.title.collapsingSpaces.safeText]
            }
        }
        return "#separator:tab\n#html:true\n#notetype:Basic\n#guid column:1\n#deck column:4\n"
            + notes.map {
                $0.map { "\"" + $0.replacing(bytes: "\"", with: "\"\"") + "\"" }.joined(separator: "\t") + "\n"
            }.joined()
    }
}
