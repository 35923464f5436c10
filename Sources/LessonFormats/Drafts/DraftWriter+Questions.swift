import LessonDrafts
import LessonLocale
import LessonModel
import LessonShape
import LessonSyntax

extension DraftWriter {
    /// Each question under its numbered heading. `decoded` holds the same questions as models.
    func questions(_ questions: [JSONValue], decoded: [Question]) -> [String] {
        questions.enumerated().map { index, json in
            let task = index < decoded.count ? decoded[index].task : .unknown
            return question(json, number: index + 1, task: task)
        }
    }

    /// What its prompt and its parts cannot say exactly is written as comments.
    private func question(_ question: JSONValue, number: Int, task: Item.Task) -> String {
        let explanation = prose.blocks(question.text("explanation"))
        let passages =
            [prompt(of: question, task: task)] + key(of: question, task: task) + [
                passage(.hints, keys: ["hints"], bullets(question.list("hints"))),
                passage(.explanation, keys: ["explanation"], [explanation].filter { !$0.isEmpty }),
            ]
        let heading = "## \(Phrase.questionHeading[language]) \(number)"
        let start = "---\nlang: \(prose.language.text)\n---\n# \(Part.quiz.name[language])\n\n"
        return faithfulText(
            of: question, as: .question, passages: passages, implied: ["kind", "language"],
            readBack: { Self.read(start + $0).list("quiz").first },
            assemble: { passages, implied in
                let written = implied + passages.flatMap(\.keys)
                let fields = DraftField.comments(of: question, except: written)
                // A question's parts stand one level below an exercise's.
                let texts = passages.map { $0.isPart ? "#" + $0.text : $0.text }
                return ([heading.followed(by: fields)] + texts).paragraphs
            })
    }

    private func prompt(of question: JSONValue, task: Item.Task) -> Passage {
        let text = prose.blocks(question.text("q"), verify: question["verify"]?.string)
        let keys = text.includes(" verify=") ? ["q", "verify"] : ["q"]
        guard case .cloze(let task) = task else { return Passage(keys: keys, text: text) }
        let filled = text.filled { index in
            "{{\(task.blanks.indices.contains(index) ? Self.entries(of: task.blanks[index]) : "")}}"
        }
        return Passage(keys: keys + ["blanks"], text: filled)
    }

    private static func entries(of blank: ClozeTask.Blank) -> String {
        let listed = blank.options.isEmpty ? blank.answers : blank.options
        let answers = Set(blank.answers)
        let entries = listed.map { entry in
            guard answers.contains(entry) else {
                return (entry.hasPrefix("=") ? "! " : "!") + entry
            }
            return entry.hasPrefix("!") ? "\\" + entry : entry
        }
        return entries.map { $0.replacing(bytes: "|", with: "\\|") }.joined(separator: "|")
    }

    /// What follows a question's prompt.
    private func key(of question: JSONValue, task: Item.Task) -> [Passage] {
        switch task {
        case .singleChoice:
            return [options(of: question, task: task, key: "answer")]
        case .multiple:
            return [options(of: question, task: task, key: "correct")]
        case .text(let task):
            return [accepted(by: task)]
        case .number(let task):
            return [passage(.number, keys: ["value", "tolerance"], [task.written])]
        case .match(let task):
            let arrow = prose.language.isRightToLeft ? "←" : "→"
            let pairs = task.pairs.map {
                "\(prose.inline($0.left)) \(arrow) \(prose.inline($0.right))"
            }
            let distractors = task.distractors.map { "\(arrow) \(prose.inline($0))" }
            let items = (pairs + distractors).map { $0.asItem("- ") }
            return [passage(.pairs, keys: ["pairs", "distractors"], items)]
        case .open(let sample):
            return [passage(.sample, keys: ["sample"], [prose.blocks(sample)])]
        case .order, .spotBug, .fill:
            return parts(of: question, task: task)
        // A cloze's key is in its prompt, and the others are no kinds of question.
        case .cloze, .choice, .swift, .external, .unknown:
            return []
        }
    }

    /// Code and output stand in fences, and prose in a list.
    private func accepted(by task: TextTask) -> Passage {
        guard task.language.isEmpty, task.accept.allSatisfy({ $0.lines.count == 1 }) else {
            let fences = task.accept.map { $0.withPlainLineEnds.fenced(as: task.language) }
            return passage(.answers, keys: ["accept"], fences, separator: "\n\n")
        }
        let items = task.accept.map { $0.escapedForMarkdown.asItem("- ") }
        return passage(.answers, keys: ["accept"], items)
    }

    private func options(of question: JSONValue, task: Item.Task, key: String) -> Passage {
        // A list at the prompt's end would run into options that have the same marker.
        let lastTag = HTMLDocument(question.text("q")).roots.last { $0.tag != nil }?.tag
        let marker = lastTag == .ul ? "* " : "- "
        let keyed = Set(task.keyedOptions)
        let options = question.list("options").enumerated().map { index, json in
            option(json, isRight: keyed.contains(index), marker: marker)
        }
        return Passage(keys: ["options", key], text: options.joined(separator: "\n"))
    }

    /// An item of a task list, with its code and then its quoted `why` under it.
    func option(
        _ option: JSONValue, isRight: Bool, fields: [String] = [], marker: String = "- "
    ) -> String {
        let box = isRight ? "[x]" : "[ ]"
        let ownFields = DraftField.comments(of: option, except: ["text", "why"])
        let (line, code) = lineAndCode(of: option.text("text"))
        let first = "\(box) \(line)".trimmed.followed(by: fields + ownFields)
        return item(
            code.isEmpty ? first : "\(first)\n\(code)", note: option.text("why"), marker: marker)
    }

    /// What goes beside an option's box, and the blocks that go under it.
    private func lineAndCode(of html: String) -> (line: String, code: String) {
        let groups = HTMLDocument(html).roots.groupedIntoBlocks
        guard let firstCode = groups.firstIndex(where: { CodeElement($0[0]) != nil }) else {
            return (prose.inline(html), "")
        }
        func markdown(_ groups: ArraySlice<[HTMLNode]>) -> String {
            prose.blocks(groups.joined().map(\.outerHTML).joined())
        }
        return (markdown(groups[..<firstCode]), markdown(groups[firstCode...]))
    }
}
