import LessonModel
import LessonSyntax
import LessonWorkspace

/// A format that holds the questions of any number of files, and nothing else of them.
protocol QuestionExporter {
    /// One question, ready to be written.
    associatedtype Entry

    /// What the format cannot say of a question that it holds.
    var lacks: [QuestionDetail] { get }

    /// The entry for a question without problems. `index` counts those within `set`.
    ///
    /// Switch over the task without a `default`, so that a new kind has to be decided on.
    ///
    /// - Throws: If the format cannot hold the question.
    func entry(for question: Question, at index: Int, in set: QuestionSet) throws(Unfit) -> Entry

    /// The whole file.
    func text(of groups: [EntryGroup<Entry>]) -> String
}

/// The entries that come from one file, and a record of what did not get into them.
struct EntryGroup<Entry> {
    let set: QuestionSet
    var entries: [Entry] = []
    var faultyCount: Int = 0
    var unsupportedCount: Int = 0
    var losses: [String] = []
}

extension QuestionExporter {
    /// Writes the questions of `files`, and lists all that is left out.
    func export(_ files: [LoadedFile]) -> Export {
        let groups = files.map { group(of: QuestionSet($0)) }
        let leftOut: KeyValuePairs<String, Int> = [
            "faulty question": groups.map(\.faultyCount).reduce(0, +),
            "unsupported question": groups.map(\.unsupportedCount).reduce(0, +),
            "exercise": files.map { $0.lesson?.namedExercises.count ?? 0 }.reduce(0, +),
        ]
        let counts = leftOut.filter { $0.value > 0 }.map { $0.value.counting($0.key) }
        let ending = counts.isEmpty ? "" : ", and left out \(counts.joined(separator: " and "))"
        let written = groups.map(\.entries.count).reduce(0, +)
        return Export(
            text: text(of: groups), summary: "Wrote \(written.counting("question"))\(ending).",
            losses: groups.flatMap(\.losses))
    }

    private func group(of set: QuestionSet) -> EntryGroup<Entry> {
        var group = EntryGroup<Entry>(set: set)
        var written: [(number: Int, question: Question, common: Question)] = []
        for (number, question) in zip(1..., set.questions) {
            let leftOut = "\(set.path): question \(number): left out:"
            guard Item(question).problems.isEmpty else {
                group.faultyCount += 1
                group.losses.append("\(leftOut) a faulty question, which `lesson check` explains")
                continue
            }
            do {
                let index = number - 1 - group.faultyCount
                group.entries.append(try entry(for: question, at: index, in: set))
                written.append((number, question, question.asCommonKind))
            } catch {
                group.unsupportedCount += 1
                group.losses.append("\(leftOut) \(error.what)")
            }
        }
        for detail in lacks + QuestionDetail.lackedByAll {
            let numbers = written.filter { detail.isPart(of: $0.question, common: $0.common) }.map {
                String($0.number)
            }
            guard !numbers.isEmpty else { continue }
            let noun = numbers.count == 1 ? "question" : "questions"
            group.losses.append(
                "\(set.path): \(noun) \(numbers.joined(separator: ", ")): \(detail.loss)")
        }
        return group
    }
}

extension Unfit {
    static func kind(of question: Question) -> Unfit {
        Unfit("the format has no \(Item(question).kind.quoted) question")
    }
}
