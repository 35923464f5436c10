import LessonLint
import LessonModel
import LessonSyntax

/// A `fill` template with one of its listed answers, and the first answers in its other blanks.
struct Filling: Sendable {
    let code: String
    /// Where the answers stand, in the code's UTF-8.
    private var entries: [Range<Int>] = []
    private let subject: String
    private let place: Place

    /// The first has the first answer in every blank.
    static func all(of task: FillTask, at node: JSONNode) -> [Filling] {
        let others = task.blanks.indices.flatMap { blank in
            task.blanks[blank].answers.indices.dropFirst().map {
                Filling(task, at: node, blank: blank, answer: $0)
            }
        }
        return [Filling(task, at: node, blank: 0, answer: 0)] + others
    }

    private init(_ task: FillTask, at node: JSONNode, blank: Int, answer: Int) {
        func entry(in other: Int) -> String {
            task.blanks[other].answers[other == blank ? answer : 0]
        }
        code = task.filled(with: entry)
        var shift = 0
        for placeholder in task.template.placeholders {
            let start = placeholder.range.lowerBound + shift
            let length = entry(in: placeholder.blank).utf8.count
            entries.append(start..<start + length)
            shift += length - placeholder.range.count
        }
        if answer == 0, task.blanks.count > 1 {
            subject = "the blanks' first answers do"
            place = .value(node["blanks"])
        } else {
            subject = "the answer \(entry(in: blank).quoted) does"
            place = .value(node["blanks"][blank]["answers"][answer])
        }
    }

    func objection(_ fault: CodeFault) -> Objection {
        Objection(
            rule: .listedAnswerFails,
            message: "\(subject) not work: \(fault.text.abridged(to: 300))",
            help: "Mend the answer, or the template.", place: place)
    }

    /// Whether the template itself shows that it was cut out of something.
    fileprivate func isFragment(by evidence: Evidence) -> Bool {
        if Fragment(code).isBeyondCompiling || evidence.faultsAreInDoubt { return true }
        // A syntax error after an answer may still be the template's, such as an open brace.
        if !evidence.syntaxFaults.isEmpty {
            return evidence.parsesInsideSomething || !isInEntry(evidence.syntaxFaults[0])
        }
        return evidence.faults.contains {
            $0.suggestsOtherPlace || ($0.suggestsFragment && !isInEntry($0))
        }
    }

    private func isInEntry(_ fault: CodeFault) -> Bool {
        let offset = fault.offset(in: code)
        return entries.contains { $0.contains(offset) }
    }
}

extension [Filling] {
    /// For a `fill` without checks. If the template is a whole program, each filling must compile.
    func objections(on evidence: [Evidence]) -> [Objection] {
        let isWhole =
            zip(self, evidence).contains { filling, evidence in
                evidence.compiles && !Fragment(filling.code).isBeyondCompiling
            } || !self[0].isFragment(by: evidence[0])
        return indices.compactMap { index in
            let fault =
                isWhole ? evidence[index].faults.first : Self.faultInFragment(index, evidence)
            return fault.map(self[index].objection)
        }
    }

    /// In a fragment, the first answers set the bar, and are themselves held only to what is certain.
    private static func faultInFragment(_ index: Int, _ evidence: [Evidence]) -> CodeFault? {
        let own = evidence[index]
        if index > 0, evidence[0].parses, !own.parses { return own.syntaxFaults.first }
        let excused = index == 0 ? [] : Set(evidence[0].faults.map(\.text))
        let faults = own.faults.filter { !excused.contains($0.text) }
        return !own.faultsAreInDoubt && faults.allSatisfy(\.isCertain) ? faults.first : nil
    }
}

extension Evidence {
    fileprivate var parses: Bool { syntaxFaults.isEmpty || parsesInsideSomething }
}
