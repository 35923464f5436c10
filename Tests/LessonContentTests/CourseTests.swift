import Foundation
import LessonGrading
import LessonLocale
import LessonModel
import LessonStudy
import LessonSyntax
import LessonWorkspace
import Testing

@testable import TestSupport

@Suite struct CourseTests {
    static let catalog = Catalog(FolderWalk([Project.root + "/Content"]).inputs)
    static func lessons(in language: String) -> [Lesson] {
        catalog.lessons.map {
            LoadedFile($0.edition(preferring: [LanguageTag(language)]).input).lesson!
        }
    }

    struct Attempts: Decodable {
        struct Wrong: Decodable {
            let code: String
            let feedback: String
        }

        let right: String
        let wrong: [Wrong]
    }

    @Test func hasEveryKindOfExercise() {
        let kinds = Self.lessons(in: "en").compactMap(\.exercise?.kind)
        #expect(
            Dictionary(grouping: kinds, by: \.rawValue).mapValues(\.count) == [
                "swift": 6, "order": 2, "spot-bug": 2, "fill": 1, "choice": 1,
            ])
    }

    @Test func everySwiftBlockMakesAClaim() {
        for file in (Self.catalog.lessons + Self.catalog.courses).flatMap(\.editions).map({
            LoadedFile($0.input)
        }) {
            for node in file.shape!.markup.map(\.node) {
                for block in HTMLDocument(node.string!).codeElements where block.language == "swift"
                {
                    let claim = block[attribute: "data-check"] ?? node.parent["verify"].string
                    #expect(claim != nil && claim != "skip", "\(file.input.path) \(node.pointer)")
                    if claim == "syntax" {
                        #expect(block.code.contains("View"), "\(file.input.path) \(node.pointer)")
                    }
                }
                if node.key.spells("q"),
                    ["does this print", "does it print", "compile?", "crash?"].contains(
                        where: node.string!.contains)
                {
                    #expect(node.parent["verify"].exists, "\(file.input.path) \(node.pointer)")
                }
            }
        }
    }

    static let gradedLessons = lessons(in: "en").filter { $0.exercise?.swift != nil }.map(\.id)

    @Test(.enabled(if: Graders.isAvailable), arguments: gradedLessons)
    func anotherRightSolutionPassesAndWrongOnesAreShownTheWay(id: String) throws {
        let (lesson, attempts) = (
            Self.lessons(in: "en").first { $0.id == id }!,
            try decode(Project.fixture("attempts/\(id).json"), as: Attempts.self)
        )
        #expect(
            try attempts.right != lesson.exercise?.swift?.solution
                && Graders.grade(attempts.right, for: lesson).verdict == .passed
                && attempts.wrong.count >= 2)
        for wrong in attempts.wrong {
            #expect(
                try Graders.grade(wrong.code, for: lesson).checks.contains {
                    !$0.isPassed && $0.label.contains(wrong.feedback) && !$0.message.isEmpty
                })
        }
    }

    @Test(.enabled(if: Graders.isAvailable), arguments: ["en", "ar", "hi"])
    func theWholeCourseCanBeTakenInThePlainDialogue(language: String) throws {
        let (folder, course) = (
            try Scratch(),
            Self.catalog.courses[0].edition(preferring: [LanguageTag(language)]).course!
        )
        func keys(_ questions: [Question]) -> [String] {
            [""] + questions.map { String($0.answer + 1) }
        }
        var lines = [""]
        for section in course.sections {
            for lesson in Self.lessons(in: language) where section.lessons.contains(lesson.id) {
                let exercise = lesson.exercise!
                lines += keys(lesson.quiz)
                lines += exercise.fill?.blanks.map { $0.answers[0] } ?? []
                if let task = exercise.choice {
                    lines.append(
                        task.correct.map { String(task.options.firstIndex(of: $0)! + 1) }.joined(
                            separator: " "))
                }
                if let ids = exercise.order?.items ?? exercise.spotBug?.bugLines.map(String.init) {
                    lines.append(ids.joined(separator: " "))
                }
                if let code = exercise.swift?.solution ?? exercise.spotBug?.solution {
                    lines.append(try folder.write("mine/\(lesson.id).swift", code))
                }
            }
            lines += keys(course.checkpoints[section.id]!)
        }
        let run = try Invocation(
            ["--lang", language, "--no-shuffle"],
            input: (lines + keys(course.final)).joined(separator: "\n") + "\n",
            in: folder)
        let report = try Invocation(["progress", "--format", "json"], in: folder).json
        #expect(
            run.status == 0 && !run.output.contains("✗") && report["done"] as? Int == 17
                && report["total"] as? Int == 17)
    }
}
