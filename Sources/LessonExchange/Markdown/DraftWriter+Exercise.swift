import LessonLoading
import LessonMarkdown
import LessonSyntax
import LessonText

extension DraftWriter {
    func exercise(_ exercise: JSONValue) -> String {
        let title: String = exercise.text("title").isEmpty ? "" : ": " + ProseWriter.escaping(exercise.text("title"))
        var passages: [Passage] =
            [Passage(keys: ["prompt"], text: prose.blocks(exercise.text("prompt")))] + task(of: exercise) + [
                passage(.hints, level: 2, keys: ["hints"], bullets(exercise.list("hints"))),
                passage(
                    .explanation, level: 2, keys: ["explanation"],
                    [prose.blocks(exercise.text("explanation"))].filter { !$0.isEmpty }),
            ]
        var implied: [String] = ["kind", "language", "multiple", "title"]
        while true {
            let fields: String = FieldWriter.comments(of: exercise, except: implied + passages.flatMap(\.keys)).joined(
                separator: "\n")
            let text: String =
                (["# " + Part.exercise.name[language] + (implied.contains("title") ? title : ""), fields]
                + passages.map(\.text)).paragraphs
            let lost: Set<String> = exercise.keys(
                differingFrom: Self.read("---\nlang: \(prose.language.text)\n---\n" + text)["exercise"] ?? .null,
                as: .exercise)
            if let first = implied.firstIndex(where: lost.contains) {
                implied.remove(at: first)
            } else if let first = passages.firstIndex(where: { !lost.isDisjoint(with: $0.keys) }) {
                passages.remove(at: first)
            } else {
                return text
            }
        }
    }

    private func task(of exercise: JSONValue) -> [Passage] {
        let language: String =
            exercise["language"]?.string ?? (exercise.text("kind") == "web" ? "" : exercise.text("kind"))
        func code(_ part: Part, _ key: String) -> Passage {
            let files: [JSONValue.Member] =
                exercise[key].map { $0.string == nil ? $0.members : $0.isEmpty ? [] : [JSONValue.Member(language, $0)] }
                ?? []
            return passage(
                part, level: 2, keys: [key],
                files.map { ProseWriter.fence(($0.value.string ?? "").lines.joined(separator: "\n"), $0.key) },
                separator: "\n\n")
        }
        let ending: [Passage] = [code(.solution, "solution"), checks(of: exercise), code(.tests, "tests")]
        switch exercise.text("kind") {
        case "order":
            let steps: [String] = exercise.list("items").compactMap(\.string).enumerated().map { index, id in
                let after: [String] = exercise["after"]?.list(id).compactMap(\.string) ?? []
                let fields: [String] =
                    idField(id, default: "step-\(index + 1)")
                    + (after.isEmpty ? [] : [FieldWriter.comment("after", .string(after.joined(separator: ", ")))])
                return ([prose.inline(exercise["itemText"]?.text(id) ?? "")] + fields).joined(separator: " ").asItem(
                    "\(index + 1). ")
            }
            return [passage(.steps, level: 2, keys: ["items", "itemText", "after"], steps)]
        case "choice":
            let options: [String] = exercise.list("options").compactMap(\.string).enumerated().map { index, id in
                option(
                    exercise["optionText"]?[id] ?? .null, isRight: exercise.list("correct").contains(.string(id)),
                    fields: idField(id, default: "option-\(index + 1)"))
            }
            return [passage(.options, level: 2, keys: ["options", "correct", "optionText"], options)]
        case "spot-bug":
            let lines: [String] = exercise.text("code").lines.enumerated().map {
                $1 + (exercise.list("bugLines").contains(.integer($0 + 1)) ? "  // <- bug" : "")
            }
            guard !exercise.text("code").includes("- bug") else { return ending }
            return [
                passage(
                    .bug, level: 2, keys: ["code", "bugLines"],
                    [ProseWriter.fence(lines.joined(separator: "\n"), exercise.text("language"))])
            ] + ending
        case "fill":
            let template: String = exercise.list("blanks").enumerated().reduce(exercise.text("template")) {
                template, blank in
                let answers: [String] = blank.element.list("answers").map {
                    ($0.string ?? "").replacing(bytes: "|", with: "\\|")
                }
                return template.replacing(
                    bytes: "{{\(blank.offset)}}", with: "{{\u{1}\(answers.joined(separator: "|"))}}")
            }.replacing(bytes: "\u{1}", with: "")
            return [
                passage(
                    .blanks, level: 2, keys: ["template", "blanks"],
                    [ProseWriter.fence(template.lines.joined(separator: "\n"), exercise.text("language"))])
            ] + ending
        default: return [code(.starter, "starter")] + ending
        }
    }

    private func idField(_ id: String, default implied: String) -> [String] {
        id == implied ? [] : [FieldWriter.comment("id", .string(id))]
    }

    private func checks(of exercise: JSONValue) -> Passage {
        let items: [String] = exercise.list("checks").enumerated().map { index, check in
            let label: [String] =
                [prose.inline(exercise["checkLabels"]?.text(check.text("id")) ?? "")]
                + idField(check.text("id"), default: "check-\(index + 1)")
            let fences: [String] = [
                ("test", exercise.text("kind") == "web" ? "js" : "swift"), ("stdin", "input"), ("stdout", "output"),
            ].compactMap { key, info in
                check[key]?.string.map { ProseWriter.fence($0.lines.joined(separator: "\n"), info) }
            }
            return ([label.joined(separator: " ").trimmed] + fences).joined(separator: "\n").asItem("- ")
        }
        return passage(.checks, level: 2, keys: ["checks", "checkLabels"], items)
    }
}
