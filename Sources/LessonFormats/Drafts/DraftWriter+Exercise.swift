import LessonDrafts
import LessonLocale
import LessonModel
import LessonShape
import LessonSyntax

extension DraftWriter {
    /// The exercise's heading and parts. What they cannot say exactly is written as comments.
    func exercise(_ exercise: JSONValue, task: Item.Task, as part: Part = .exercise) -> String {
        let explanation = prose.blocks(exercise.text("explanation"))
        var passages = [Passage(keys: ["prompt"], text: prose.blocks(exercise.text("prompt")))]
        passages += parts(of: exercise, task: task)
        passages += [
            passage(.hints, keys: ["hints"], bullets(exercise.list("hints"))),
            passage(.explanation, keys: ["explanation"], explanation.isEmpty ? [] : [explanation]),
        ]
        let header = "---\nlang: \(prose.language.text)\n---\n"
        return faithfulText(
            of: exercise, as: .exercise, passages: passages,
            implied: ["kind", "language", "multiple", "title"],
            readBack: { text in
                let lesson = Self.read(header + text)
                return part == .practice ? lesson.list("practice").first : lesson["exercise"]
            },
            assemble: { assemble(exercise, as: part, passages: $0, implied: $1) })
    }

    private func assemble(
        _ exercise: JSONValue, as part: Part, passages: [Passage], implied: [String]
    ) -> String {
        var heading = "# \(part.name[language])"
        let title = exercise.text("title")
        if implied.contains("title"), !title.isEmpty {
            heading += ": \(title.escapedForMarkdown)"
        }
        let fields = DraftField.comments(of: exercise, except: implied + passages.flatMap(\.keys))
        return ([heading, fields.joined(separator: "\n")] + passages.map(\.text)).paragraphs
    }

    /// The parts that belong to the exercise's kind.
    func parts(of exercise: JSONValue, task: Item.Task) -> [Passage] {
        switch task {
        case .order: [steps(of: exercise)]
        case .choice: [options(of: exercise)]
        case .spotBug: bug(of: exercise) + proof(of: exercise)
        case .fill: [blanks(of: exercise)] + proof(of: exercise)
        case .swift, .external, .unknown:
            [code(.starter, key: "starter", of: exercise)] + proof(of: exercise)
        // Only a question is of these kinds.
        case .singleChoice, .multiple, .text, .number, .match, .cloze, .open: []
        }
    }

    /// The parts that show an exercise with code to be solvable.
    private func proof(of exercise: JSONValue) -> [Passage] {
        [
            code(.solution, key: "solution", of: exercise),
            checks(of: exercise),
            code(.tests, key: "tests", of: exercise),
        ]
    }

    private func steps(of exercise: JSONValue) -> Passage {
        let texts = exercise.valuesByID("itemText")
        let earlierSteps = exercise.valuesByID("after")
        let steps = zip(1..., exercise.texts("items")).map { number, id in
            var fields = idField(id, unless: "step-\(number)")
            if let after = earlierSteps[id]?.elements.compactMap(\.string), !after.isEmpty {
                fields.append(DraftField.comment("after", .string(after.joined(separator: ", "))))
            }
            let text = prose.inline(texts[id]?.string ?? "")
            return text.followed(by: fields).asItem("\(number). ")
        }
        return passage(.steps, keys: ["items", "itemText", "after"], steps)
    }

    private func options(of exercise: JSONValue) -> Passage {
        let correct = Set(exercise.texts("correct"))
        let texts = exercise.valuesByID("optionText")
        let options = zip(1..., exercise.texts("options")).map { number, id in
            option(
                texts[id] ?? .null, isRight: correct.contains(id),
                fields: idField(id, unless: "option-\(number)"))
        }
        return passage(.options, keys: ["options", "correct", "optionText"], options)
    }

    /// Code that has a mark of its own gets no part, and so is written as JSON.
    private func bug(of exercise: JSONValue) -> [Passage] {
        let code = exercise.text("code")
        guard !code.includes("- bug") else { return [] }
        let atFault = Set(exercise.list("bugLines"))
        let lines = zip(1..., code.lines).map { number, line in
            atFault.contains(.integer(number)) ? "\(line)  // <- bug" : line
        }
        let fence = lines.joined(separator: "\n").fenced(as: exercise.text("language"))
        return [passage(.bug, keys: ["code", "bugLines"], [fence])]
    }

    private func blanks(of exercise: JSONValue) -> Passage {
        let entries = exercise.list("blanks").map { blank in
            blank.list("answers")
                .map { ($0.string ?? "").replacing(bytes: "|", with: "\\|") }
                .joined(separator: "|")
        }
        let code = exercise.text("template").filled { index in
            "{{\(entries.indices.contains(index) ? entries[index] : String(index))}}"
        }
        let fence = code.withPlainLineEnds.fenced(as: exercise.text("language"))
        return passage(.blanks, keys: ["template", "blanks"], [fence])
    }

    /// A fence for the code under `key`, or one for each of its files.
    private func code(_ part: Part, key: String, of exercise: JSONValue) -> Passage {
        let value = exercise[key] ?? .null
        var files = value.members
        if let code = value.string, !code.isEmpty {
            // But for the web, a kind of exercise with code is named after its language.
            let implied = isWeb(exercise) ? "" : exercise.text("kind")
            files = [JSONValue.Member(exercise["language"]?.string ?? implied, value)]
        }
        let fences = files.map { ($0.value.string ?? "").withPlainLineEnds.fenced(as: $0.key) }
        return passage(part, keys: [key], fences, separator: "\n\n")
    }

    private func checks(of exercise: JSONValue) -> Passage {
        let fenceInfos: KeyValuePairs<String, String> = [
            "setup": "swift",
            "call": "swift",
            "returns": "returns",
            "test": isWeb(exercise) ? "js" : "swift",
            "stdin": "input",
            "stdout": "output",
        ]
        let labels = exercise.valuesByID("checkLabels")
        let items = zip(1..., exercise.list("checks")).map { number, check in
            let id = check.text("id")
            let label = prose.inline(labels[id]?.string ?? "")
            let settings = DraftField.comments(of: check, except: ["id"] + fenceInfos.map(\.key))
            let comments = idField(id, unless: "check-\(number)") + settings
            var lines = [label.followed(by: comments).trimmed]
            for (key, info) in fenceInfos {
                guard let code = check[key]?.string else { continue }
                lines.append(code.withPlainLineEnds.fenced(as: info))
            }
            return lines.joined(separator: "\n").asItem("- ")
        }
        return passage(.checks, keys: ["checks", "checkLabels"], items)
    }

    private func isWeb(_ exercise: JSONValue) -> Bool {
        exercise.text("kind") == Exercise.Kind.web.rawValue
    }

    /// The comment for an id, unless it is the one that the reader would give.
    private func idField(_ id: String, unless implied: String) -> [String] {
        id == implied ? [] : [DraftField.comment("id", .string(id))]
    }
}
