import LessonModel
import LessonSyntax
import LessonWorkspace

extension Facets {
    /// Something about a question or an exercise, such as its answer.
    struct Key {
        /// What a message calls it.
        let name: StaticString
        let node: JSONNode
        let value: String
        /// Keys that only mean the same if this one agrees.
        var dependents: [Key] = []
    }
}

extension Facets.Key {
    static func all(in file: LintFile) -> [Self] {
        guard let root = file.root else { return [] }
        // Only the questions that have a kind, by the index of their nodes.
        var kinds: [Int: Question] = [:]
        for located in file.questions where located.question.kind != nil {
            kinds[located.node.index] = located.question
        }
        func key(ofQuiz quiz: JSONNode) -> Self {
            Self(
                name: "the number of questions",
                node: quiz.orElse(root),
                value: String(quiz.count),
                dependents: quiz.values.map { Self(kinds[$0.index], at: $0, in: file) })
        }

        if file.loaded.isCourse {
            let checkpoints = root["checkpoints"].values.sorted { $0.pointer < $1.pointer }
            let quizzes = checkpoints + [root["final"]]
            let ids = Self(
                name: "the list of checkpoints",
                node: root["checkpoints"].orElse(root),
                value: "[\(checkpoints.compactMap(\.key.string).joined(separator: ", "))]",
                dependents: quizzes.map(key))
            let count = String(checkpoints.count)
            return [
                Self(name: "the number of checkpoints", node: root, value: count, dependents: [ids])
            ]
        }
        let quiz = key(ofQuiz: root["quiz"])
        guard let steps = file.loaded.lesson?.practice else { return [quiz] }
        let practice = Self(
            name: "the number of steps of practice",
            node: root["practice"].orElse(root),
            value: String(steps.count),
            dependents: zip(steps, root["practice"].values).map {
                Self(exercise: $0, at: $1, root: root, in: file)
            })
        let scored = Self(
            exercise: file.loaded.lesson?.exercise, at: root["exercise"], root: root, in: file)
        return [quiz, practice, scored]
    }

    /// `question` is `nil` for one with a single right option.
    private init(_ question: Question?, at node: JSONNode, in file: LintFile) {
        self.init(
            name: "the kind of question",
            node: node["kind"].orElse(node),
            value: question?.kind?.rawValue ?? "one right option",
            dependents: question.map { Self.all(of: $0.task, at: node, in: file) }
                ?? [Self(question: node, in: file)])
    }

    private init(question: JSONNode, in file: LintFile) {
        let answer = Self(
            name: "the answer",
            node: question["answer"],
            value: question["answer"].integer.map(String.init) ?? "",
            dependents: Self.codeOfOptions(at: [question["answer"]], in: question, of: file))
        self.init(
            name: "the number of options",
            node: question["options"],
            value: String(question["options"].count),
            dependents: [answer])
    }

    /// Options that are only code are not translated, so they show whether they have been swapped.
    private static func codeOfOptions(at keys: [JSONNode], in question: JSONNode, of file: LintFile)
        -> [Self]
    {
        // The first byte of the first option rules most questions out.
        let first = file.markup(at: question["options"][0]["text"])
        guard first?.html.source.utf8.first == UInt8(ascii: "<") else { return [] }

        let texts = question["options"].values.compactMap { file.markup(at: $0["text"]) }
        let areAllCode = texts.allSatisfy {
            $0.html.source.hasPrefix("<code") && $0.html.roots.count == 1
        }
        guard areAllCode else { return [] }
        return keys.compactMap(\.integer).sorted().filter(texts.indices.contains).map { index in
            Self(
                name: "the right option", node: texts[index].node, value: texts[index].html.reading)
        }
    }

    private init(exercise: Exercise?, at node: JSONNode, root: JSONNode, in file: LintFile) {
        let id = Self(
            name: "the exercise's id", node: node["id"].orElse(node), value: exercise?.id ?? "none")
        self.init(
            name: "the kind of exercise",
            node: node["kind"].orElse(node).orElse(root),
            value: exercise?.kind.rawValue ?? "none",
            dependents: exercise.map { [id] + Self.all(of: $0.task, at: node, in: file) } ?? [])
    }

    private static func all(of task: Item.Task, at node: JSONNode, in file: LintFile) -> [Self] {
        var keys: [Self] = []
        func add(_ name: StaticString, at key: String, _ values: [String]) {
            let list = "[\(values.joined(separator: ", "))]"
            keys.append(Self(name: name, node: node[key].orElse(node), value: list))
        }

        func count(_ name: StaticString, at key: String, then dependents: [Self] = []) {
            let value = String(node[key].count)
            keys.append(
                Self(name: name, node: node[key].orElse(node), value: value, dependents: dependents)
            )
        }

        var checks = task.checks
        switch task {
        case .multiple:
            add("the answer", at: "correct", task.keyedOptions.map(String.init))
            var answer = keys.removeLast()
            answer.dependents = codeOfOptions(at: Array(node["correct"].values), in: node, of: file)
            count("the number of options", at: "options", then: [answer])
        case .text(let task):
            // Prose is translated, and code and output are not.
            if task.matcher.isCode || node["verify"].exists {
                add("the list of answers", at: "accept", task.accept.sorted())
            }
        case .number(let task):
            add("the answer", at: "value", [task.value.shortest])
            add("the tolerance", at: "tolerance", [task.tolerance.shortest])
        case .match:
            count("the number of pairs", at: "pairs")
            count("the number of distractors", at: "distractors")
        case .cloze(let task):
            let blanks = zip(task.blanks, node["blanks"].values).map { blank, node in
                let rightCount = blank.optionMarks.count(where: \.self)
                return Self(
                    name: "the number of right options", node: node["options"].orElse(node),
                    value: "\(rightCount) of \(blank.options.count)")
            }
            // A translation's word order may swap its blanks.
            count("the number of blanks", at: "blanks", then: blanks.sorted { $0.value < $1.value })
        case .order(let task):
            let rules = task.after.map { item, earlier in
                "\(item): \(earlier.sorted().joined(separator: " "))"
            }
            add("the order", at: "items", task.items)
            add("what must follow what", at: "after", rules.sorted())
        case .spotBug(let task):
            add("the list of bug lines", at: "bugLines", task.bugLines.sorted().map(String.init))
        case .choice(let task):
            add("the list of options", at: "options", task.options.sorted())
            add("the answer", at: "correct", task.correct.sorted())
        case .fill(let task)
        where !task.language.isEmpty && CodeLanguage(named: task.language).isTranslated:
            count("the number of blanks", at: "blanks")
        case .fill(let task):
            let answers = task.blanks.map { $0.answers.sorted().joined(separator: " or ") }
            add("the list of answers", at: "blanks", answers)
        case .external(let task):
            add(
                "whether the order counts", at: "orderMatters", [String(task.orderMatters ?? false)]
            )
            checks = task.runnableChecks ?? []
        case .singleChoice, .open, .swift, .unknown:
            break
        }
        let checkIDs = node["checks"].values.compactMap { $0["id"].string }
        add("the list of checks", at: "checks", checkIDs.sorted())
        add("the scoring of the checks", at: "checks", checks.compactMap(scoring).sorted())
        return keys
    }

    /// How a check is scored, if that is not the usual way.
    private static func scoring(of check: Check) -> String? {
        var settings: [String] = []
        if let points = check.points, points != 1 { settings.append("points \(points)") }
        if let tolerance = check.tolerance, tolerance != 0 {
            settings.append("tolerance \(tolerance)")
        }
        if check.isHidden { settings.append("hidden") }
        return settings.isEmpty ? nil : "\(check.id): \(settings.joined(separator: " and "))"
    }
}

extension JSONNode {
    /// This value, or `standIn` to point at where it is missing.
    func orElse(_ standIn: JSONNode) -> JSONNode { exists ? self : standIn }
}
