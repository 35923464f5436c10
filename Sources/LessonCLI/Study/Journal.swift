import LessonLoading
import LessonModel
import LessonPlatform
import LessonProgress
import LessonQuiz
import LessonSyntax
import LessonText

/// The learner's history, and the writing of it.
final class Journal {
    private(set) var history: History = History()
    let log: ProgressLog?
    private let saves: Bool
    /// What the learner has to be told. Whoever tells them takes it out.
    var notices: [Phrase] = []
    /// Set while entries are waiting to be written.
    private(set) var failure: Phrase?
    private var latest: Int = 0

    init(_ arguments: Arguments) {
        (log, saves) = (
            Environment.dataFolder.map { ProgressLog(path: $0.appendingPath("progress.jsonl")) },
            !arguments.has(.noProgress)
        )
        guard let log else { return }
        do {
            let contents: ProgressLog.Contents = ProgressLog.contents(of: try log.bytes())
            history = contents.history
            if let line = contents.damagedLines.first { notices.append(.logIsDamaged("\(log.path):\(line)")) }
            if let line = contents.newerLines.first { notices.append(.logIsNewer("\(log.path):\(line)")) }
        } catch {
            notices.append(.logIsUnreadable("\(log.path): \(error)"))
        }
    }

    /// Never the same twice, so that no two entries can be taken for one in a merge.
    private var now: Int {
        latest = max(latest + 1, Environment.now)
        return latest
    }

    func record(_ content: Entry.Content) { record([Entry(time: now, content)]) }

    func record(_ judgement: QuizSession.Judgement, item position: Int, of paper: Paper) {
        record(
            history.entries(forItem: position, of: paper, score: judgement.points, hints: judgement.hintsUsed, at: now))
    }

    /// What could not be written is tried again with the next entry.
    private var unwritten: [Entry] = []

    private func record(_ entries: [Entry]) {
        for entry in entries { history.add(entry) }
        guard saves else { return }
        unwritten += entries
        do throws(SystemError) {
            guard let log else { throw SystemError(ENOENT) }
            // A write that failed may have got some lines out.
            if failure != nil { try log.merge(unwritten.map(\.line)) } else { try log.append(unwritten) }
            (unwritten, failure) = ([], nil)
        } catch {
            let notice: Phrase = .cannotSave("\(log?.path ?? "$HOME"): \(error)")
            if failure == nil { notices.append(notice) }
            failure = notice
        }
    }
}

/// An item that has been answered, and how well it is remembered.
struct Recollection {
    let unit: Unit
    let paper: Paper
    let position: Int
    let attempts: [History.Attempt]
    let memory: Memory

    var item: QuizItem { paper.items[position] }
    var misses: Int { attempts.count { $0.score < 1 } }
    /// Missed in one of the last two tries.
    var isWeak: Bool { attempts.suffix(2).contains { $0.score < 1 } }
    /// Writing a whole program again is no way to review.
    var isReviewed: Bool { item.exercise?.swift == nil }
    func isDue(at time: Int) -> Bool { isReviewed && memory.due <= time }

    var summary: String {
        (item.exercise.map { $0.title.isBlank ? HTMLDocument($0.prompt).reading : $0.title }
            ?? HTMLDocument(item.question?.q ?? "").reading).abridged(to: 70)
    }

    /// The one that is due first comes first.
    static func all(in syllabus: Syllabus, _ history: History) -> [Recollection] {
        guard history.hasAnswers else { return [] }
        var seen: Set<Card> = []
        let sheets: [(unit: Unit, paper: Paper, cards: [Set<Card>])] = syllabus.units.parallelMap { unit in
            let paper: Paper = unit.paper(from: LoadedFile(unit.edition.input))
            return (unit, paper, history.cards(of: paper))
        }
        return sheets.flatMap { unit, paper, cards in
            cards.enumerated().compactMap { position, cards -> Recollection? in
                defer { seen.formUnion(cards) }
                guard paper.items[position].isScorable, !cards.isSubset(of: seen),
                    case let attempts = history.attempts(at: cards)
                else { return nil }
                return attempts.memory.map {
                    Recollection(unit: unit, paper: paper, position: position, attempts: attempts, memory: $0)
                }
            }
        }.sorted { $0.memory.due < $1.memory.due }
    }
}
