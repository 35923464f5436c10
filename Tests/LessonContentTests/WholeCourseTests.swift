import Foundation
import LessonLocale
import LessonModel
import LessonSyntax
import LessonWorkspace
import Testing

@testable import TestSupport

/// The answers in `Tests/Fixtures/answers` are model-written, from each exercise's prompt and
/// starter alone.
@Suite(.enabled(if: Graders.isAvailable)) struct WholeCourseTests {
    /// Translations share their code, so practice is solved in English and skipped in the others.
    @Test(arguments: ["en", "ar", "hi"])
    func itCanBeTakenInThePlainDialogue(language: String) throws {
        let folder = try Scratch()
        let edition = CourseTests.catalog.courses[0].edition(preferring: [LanguageTag(language)])
        let course = try #require(edition.course)
        let lessons = CourseTests.lessons(in: language)
        var lines = [""]
        for section in course.sections {
            for lesson in lessons where section.lessons.contains(lesson.id) {
                lines.append("")
                for step in lesson.practice {
                    lines.append(language == "en" ? answerPath(of: step.id!, in: lesson) : "skip")
                }
                lines += lesson.quiz.flatMap { replies(to: Item($0)) }
                lines += try replies(toExerciseOf: lesson, in: folder)
            }
            lines += [""] + course.checkpoints[section.id]!.flatMap { replies(to: Item($0)) }
        }
        lines += [""] + course.final.flatMap { replies(to: Item($0)) }

        let input = lines.joined(separator: "\n") + "\n"
        let run = try Invocation(["--lang", language, "--no-shuffle"], input: input, in: folder)
        #expect(run.status == 0)
        // An example that must not compile has a cross too.
        let onPurpose = Phrase.meantToFail[Language(LanguageTag(language))!]
        #expect(run.output.lines.filter { $0.contains("✗") && !$0.contains(onPurpose) } == [])
        let report = try Invocation(["progress", "--format", "json"], in: folder).json
        let units = lessons.count + course.checkpoints.count + 1
        #expect(report["done"] as? Int == units, "\(run.output.suffix(1500))")
        #expect(report["total"] as? Int == units)
        guard language == "en" else { return }
        let open = try Invocation(["practice", "--list"], in: folder).output.lines
        #expect(open.filter { $0.hasPrefix("  · ") } == [])
    }

    private func answerPath(of exercise: String, in lesson: Lesson) -> String {
        Project.fixturePath("answers/\(lesson.id)/\(exercise).txt")
    }

    private func replies(toExerciseOf lesson: Lesson, in folder: Scratch) throws -> [String] {
        let exercise = try #require(lesson.exercise)
        if exercise.swift != nil { return [answerPath(of: "exercise", in: lesson)] }
        let mended = try exercise.spotBug.map {
            try folder.write("\(lesson.id).swift", $0.solution)
        }
        return replies(to: Item(exercise)) + (mended.map { [$0] } ?? [])
    }

    private func replies(to item: Item) -> [String] {
        func numbers(_ places: [Int]) -> [String] {
            [places.map { String($0 + 1) }.joined(separator: " ")]
        }
        switch item.task {
        case .singleChoice, .multiple: return numbers(item.task.keyedOptions)
        case .text(let task): return [task.accept[0]]
        case .match(let task): return task.pairs.map { HTMLDocument($0.right).reading }
        case .cloze(let task): return task.blanks.map { $0.answers[0] }
        case .number(let task): return [task.written]
        case .fill(let task): return task.blanks.map { $0.answers[0] }
        case .choice(let task): return numbers(task.correct.compactMap(task.options.firstIndex))
        case .order(let task): return [task.items.joined(separator: " ")]
        case .spotBug(let task): return numbers(task.bugLines.map { $0 - 1 })
        default:
            Issue.record("no reply is known for \(item.task)")
            return []
        }
    }
}
