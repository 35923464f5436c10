import Foundation
import LessonKit
import LessonSyntax
import Testing

@testable import TestSupport

@Suite(.enabled(if: Shared.isPresent)) struct SampleTests {
    private let pasted = Shared.samples + "/damaged/pasted.json"

    @Test(arguments: [["en"], ["ar"], ["en", "ar"]])
    func theRealLessonsHaveNoFault(languages: [String]) throws {
        let run = try Invocation(
            ["check", "--strict"] + languages.map { Shared.samples + "/" + $0 })
        #expect(run.status == 0, "\(run.output)")
    }

    @Test(arguments: Shared.lessons + [Shared.samples + "/damaged/pasted.json"])
    func rightAnswersScoreFullMarks(path: String) throws {
        let lesson = try LessonFile(path: path).lesson()
        var lines = lesson.quiz.map { "\($0.answer + 1)" }
        switch lesson.exercise?.task {
        case .order(let task): lines.append(task.items.joined(separator: " "))
        case .spotBug(let task): lines.append(task.bugLines.map(String.init).joined(separator: " "))
        case .fill(let task): lines += task.blanks.map { $0.answers[0] }
        case .choice(let task): lines.append("\(task.options.firstIndex(of: task.correct[0])! + 1)")
        default: lines.append("")
        }
        let run = try Invocation(
            ["quiz", path, "--no-shuffle", "--format", "json"], input: lines.joined(separator: "\n")
        )
        let total = lesson.quiz.count + ([.web, .sql].contains(lesson.exercise?.kind) ? 0 : 1)
        #expect(try run.score == Double(total))
        #expect(try run.json["total"] as? Int == total)
    }

    @Test func thePastedLessonIsNamedAndRun() throws {
        let file = LessonFile(path: pasted)
        #expect(Set(file.check().map(\.rule)) == ["unescaped-character", "lost-markup"])
        #expect(file.check().count == 8)
        #expect(try file.lesson().quiz.count == 3)
        #expect(try file.lesson().exercise?.order?.items.count == 7)
        let run = try Invocation(["show", pasted])
        #expect(run.status == 0)
        #expect(run.remarks.lines.count == 1)
        #expect(run.output.contains("    let base: String\n"))
    }
}
