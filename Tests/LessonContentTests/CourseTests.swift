import Foundation
import LessonContent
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
        let kinds = Self.lessons(in: "en").compactMap(\.exercise?.kind.rawValue)
        #expect(Set(kinds) == ["swift", "order", "spot-bug", "fill", "choice"])
    }

    @Test func eachLessonHasFourToSixExercisesInSwift() {
        for lesson in Self.lessons(in: "en") {
            let count = lesson.namedExercises.count { $0.exercise.swift != nil }
            #expect((4...6).contains(count), "\(lesson.id)")
        }
    }

    @Test func everyTranslationIsStampedAndEveryExcuseHasItsReason() throws {
        for edition in (Self.catalog.lessons + Self.catalog.courses).flatMap(\.editions) {
            let root = try #require(LoadedFile(edition.input).document.root)
            #expect(root["translatedFrom"].exists == (edition.language.text != "en"))
            for exercise in root["practice"].values + [root["exercise"]] {
                for excuse in exercise["equivalentChanges"].values {
                    #expect(excuse.string?.contains(" // ") == true, "\(edition.input.path)")
                }
            }
        }
    }

    @Test func everySwiftBlockMakesAClaim() {
        for file in (Self.catalog.lessons + Self.catalog.courses).flatMap(\.editions).map({
            LoadedFile($0.input)
        }) {
            for node in file.shape!.markup.entries.map({ file.document[$0.index] }) {
                for block in HTMLDocument(node.string!).codeElements where block.language == "swift"
                {
                    let claim = block[attribute: "data-check"] ?? node.parent["verify"].string
                    #expect(claim != nil && claim != "skip", "\(file.input.path) \(node.pointer)")
                    // SwiftUI and Swift Testing cannot be run as a program of their own here.
                    if claim == "syntax" {
                        let needsMore = ["View", "@Test"].contains(where: block.code.contains)
                        #expect(needsMore, "\(file.input.path) \(node.pointer)")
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

    static let gradedLessons = lessons(in: "en").map(\.id).filter {
        FileManager.default.fileExists(atPath: Project.fixturePath("attempts/\($0).json"))
    }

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

    @Test func theBinaryHoldsEachFileByteForByte() throws {
        let onDisk = try Workspace(paths: [Project.root + "/Content"]).inputs
        #expect(BundledCourse.inputs.count == onDisk.count)
        for input in BundledCourse.inputs {
            let file = Input(path: Project.root + "/Content/" + input.path)
            #expect(try input.read() == file.read(), "\(input.path)")
        }
    }
}
