import Foundation
import LessonModel
import LessonStudy
import Testing

@testable import TestSupport

@Suite struct ProgressStoreTests {
    private let lesson = try! decode(Project.fixture("lesson-1.json"), as: Lesson.self)

    @Test(arguments: ["\r\n", "\r", "\n  \n"])
    func anyLineEndsReadTheSame(lineEnd: String) throws {
        let log = try Project.fixture("progress-1.jsonl")
        let saved = log.replacingOccurrences(of: "\n", with: lineEnd)
        #expect(LogContents.wholeLines(in: saved) == LogContents.wholeLines(in: log))
        #expect(LogContents(saved).damagedLines == [])
    }

    @Test func aLogCutOffAnywhereKeepsEveryWholeLine() throws {
        let whole = Array(try Project.fixture("progress-1.jsonl").utf8)
        let folder = try Scratch()
        for cut in 0...whole.count {
            let log = ProgressLog(path: try folder.write("log", Data(whole[..<cut])))
            let added = cut % 40 == 0 ? [#"{"version":1,"time":1,"opened":"a"}"#] : []
            try log.append(added)
            let lacksOnlyABrace =
                whole[cut...].starts(with: "}\n".utf8)
                && whole[..<cut].dropLast().reversed().starts(with: #""hints":"#.utf8.reversed())
            let kept = whole.prefix(cut + 1).count { $0 == 0x0A } + (lacksOnlyABrace ? 1 : 0)
            #expect(try LogContents(log.read()).damagedLines == [])
            #expect(try LogContents.wholeLines(in: log.read()).count == kept + added.count)
        }
    }

    @Test(arguments: 0..<4) func whatAStoreRefusedIsOfferedAgainOnce(room: Int) {
        let store = MemoryStore()
        store.room = room
        let progress = LearnerProgress(store: store)
        var attempt = QuizAttempt(lesson, progress: progress)
        attempt.submit(.option(1))
        #expect((progress.saveError == nil) == (room == 3))

        store.room = .max
        attempt.submit(.order(["boil", "pour", "wait"]))
        #expect(progress.saveError == nil)
        // The start, a wording and an answer for each item, and the score.
        #expect(store.lines.count == 6)
    }

    @Test(arguments: [false, true])
    func answersAfterAResetElsewhereAreKept(isResetInMidQuiz: Bool) throws {
        let folder = try Scratch()
        let log = ProgressLog(path: try folder.write("log", ""))
        var earlier = QuizAttempt(lesson, progress: LearnerProgress(store: log) { .now - 60 })
        earlier.submit(.option(1))
        earlier.submit(.order(["boil", "pour", "wait"]))

        let open = LearnerProgress(store: log)
        if !isResetInMidQuiz { try FileManager.default.removeItem(atPath: log.path) }
        var attempt = QuizAttempt(lesson, progress: open)
        attempt.submit(.option(0))
        if isResetInMidQuiz { try FileManager.default.removeItem(atPath: log.path) }
        attempt.submit(.order(["boil", "pour", "wait"]))

        let later = LearnerProgress(store: log)
        #expect(later.takeNotices().isEmpty)
        #expect(later.answeredItems(in: [lesson]).count == (isResetInMidQuiz ? 1 : 2))
    }

    @Test func aWordingIsLoggedOnce() throws {
        let folder = try Scratch()
        let log = ProgressLog(path: try folder.write("log", ""))
        for _ in 1...2 {
            let progress = LearnerProgress(store: log)
            for _ in 1...2 {
                var attempt = QuizAttempt(lesson, progress: progress)
                attempt.submit(.option(1))
            }
        }
        #expect(try log.read().split(separator: "\n").count { $0.contains("wording") } == 1)
    }

    @Test func aQuizThatWasLeftIsResumed() {
        let store = MemoryStore()
        var first = QuizAttempt(lesson, progress: LearnerProgress(store: store))
        first.submit(.option(1))

        let progress = LearnerProgress(store: store)
        let second = QuizAttempt(lesson, progress: progress, options: .init(resumes: true))
        #expect(second.prompt?.index == 1)
        #expect(second.score.points == 1)
    }

    @Test func aClockThatWasAheadDoesNotLoseThePlaceInAQuiz() {
        let store = MemoryStore()
        var early = QuizAttempt(lesson, progress: LearnerProgress(store: store) { .now + 3 * 3600 })
        early.submit(.option(0))
        early.submit(.order(["boil", "pour", "wait"]))
        var left = QuizAttempt(lesson, progress: LearnerProgress(store: store))
        left.submit(.option(1))

        let progress = LearnerProgress(store: store)
        let resumed = QuizAttempt(lesson, progress: progress, options: .init(resumes: true))
        #expect(resumed.prompt?.index == 1)
        #expect(resumed.score.points == 1)
    }

    @Test(arguments: [3e7, 3e9]) func aSittingUnderAClockFarAheadHidesNoLaterAnswer(lead: Double) {
        let store = MemoryStore()
        var ahead = QuizAttempt(lesson, progress: LearnerProgress(store: store) { .now + lead })
        ahead.submit(.option(1))
        ahead.submit(.order(["boil", "pour", "wait"]))
        var left = QuizAttempt(lesson, progress: LearnerProgress(store: store))
        left.submit(.option(0))

        let progress = LearnerProgress(store: store) { .now + 3600 }
        let due = progress.dueItems(in: [lesson])
        #expect(Set(due.map { $0.answers.map(\.score) }) == [[1], [1, 0]])
        let resumed = QuizAttempt(lesson, progress: progress, options: .init(resumes: true))
        #expect(resumed.prompt?.index == 1)
    }

    @Test func aClockThatIsBehindChangesNoHistory() {
        let store = MemoryStore()
        for (daysAgo, option) in [(9.0, 0), (0, 1)] {
            let progress = LearnerProgress(store: store) { .now - daysAgo * 86_400 }
            var attempt = QuizAttempt(lesson, progress: progress)
            attempt.submit(.option(option))
        }
        let behind = LearnerProgress(store: store) { .now - 3 * 86_400 }
        #expect(behind.answeredItems(in: [lesson]).map { $0.answers.map(\.score) } == [[0, 1]])
        #expect(behind.dueItems(in: [lesson]).isEmpty)
    }

    @Test func anotherLessonsEntryFromTheFutureHoldsBackNoReview() throws {
        var now = Date(timeIntervalSince1970: 1_000_000)
        let store = MemoryStore()
        try store.append([#"{"version":1,"time":1050000000,"opened":"other"}"#])
        let progress = LearnerProgress(store: store) { now }
        var attempt = QuizAttempt(lesson, progress: progress)
        attempt.submit(.option(0))
        now += 120
        #expect(progress.dueItems(in: [lesson]).count == 1)
    }

    @Test func theClockDecidesWhatIsDue() {
        var now = Date(timeIntervalSince1970: 1_000_000)
        let progress = LearnerProgress(store: MemoryStore()) { now }
        var attempt = QuizAttempt(lesson, progress: progress)
        attempt.submit(.option(0))
        #expect(progress.dueItems(in: [lesson]).isEmpty)

        now += 120
        #expect(progress.dueItems(in: [lesson]).map(\.item) == [lesson.items[0]])
    }

    @Test func aLineThatAnEditHasBrokenIsReported() {
        let line = #"{"version":1,"time":17,"answer":"7fb","score":1,"hints":0}"#
        for index in line.indices.dropLast() where "{\":,".contains(line[index]) {
            var broken = line
            broken.remove(at: index)
            #expect(LogContents("\(line)\n\(broken)\n").damagedLines == [2], "\(broken)")
        }
    }

    @Test(arguments: [#"\"#, #"\u"#, #"\u001"#, #"\u001b"#, #"\""#])
    func aLineCutOffInAnEscapeIsOnlyTorn(ending: String) {
        #expect(LogContents(#"{"version":1,"time":17,"opened":"a"# + ending).damagedLines == [])
    }
}
