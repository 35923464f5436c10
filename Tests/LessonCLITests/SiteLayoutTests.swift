import Foundation
import Testing

@testable import TestSupport

/// What `check` makes of folders that are not laid out as our own course's are.
@Suite struct SiteLayoutTests {
    private func rules(_ files: [String: String], _ arguments: String...) throws -> [String] {
        let run = try Invocation(["check", "--format", "json"] + arguments, in: Scratch(files))
        return try run.diagnostics.compactMap { $0["rule"] as? String }
    }

    @Test(arguments: [("b", []), ("c", ["missing-lesson"])])
    func aCoursesLessonMayLieInASubfolder(listed: String, expected: [String]) throws {
        let files = [
            "en/courses/k.json": #"{"sections": [{"id": "s", "lessons": ["a", "\#(listed)"]}]}"#,
            "en/lessons/a.json": #"{"id": "a", "courseId": "k", "html": ""}"#,
            "en/lessons/unit/b.json": #"{"id": "b", "courseId": "k", "html": ""}"#,
        ]
        #expect(try rules(files) == expected)
    }

    @Test func aWebAppsFilesChangeNothing() throws {
        let files = [
            "a.md": "---\nid: a\n---\nTODO: tea.",
            "web/locales/en.json": #"{"start": "Start", "quiz": "Quiz"}"#,
            "web/app/courses/page.tsx": "",
        ]
        #expect(try rules(files) == ["leftover-todo"])
    }

    @Test func aDraftIsNotPairedWithAnotherCoursesLesson() throws {
        let files = [
            "python/drafts/en/intro.md": "---\nid: intro\ncourseId: python\n---\nSnakes.",
            "chem/en/lessons/intro.json":
                #"{"id": "intro", "courseId": "chem", "html": "<p>Salt.</p>"}"#,
        ]
        #expect(try rules(files) == [])
    }

    @Test func twoEnglishLessonsUnderSubjectsNamedLikeLanguagesAreNotCompared() throws {
        func lesson(answer: Int) -> String {
            #"{"id": "a", "lang": "en", "html": "", "quiz": [{"q": "1", "options": [{"text": "1"}, {"text": "2"}], "answer": \#(answer)}]}"#
        }
        let found = try rules([
            "cs/lessons/a.json": lesson(answer: 0), "it/lessons/a.json": lesson(answer: 1),
        ])
        #expect(!found.contains("translated-key-differs"))
    }

    @Test(arguments: [".", "en/lessons"])
    func anIgnoreThatTheWholeSiteNeedsIsNotUnusedInAPart(path: String) throws {
        let files = [
            "en/courses/k.json": #"{"sections": [{"id": "s"}]}"#,
            "en/lessons/a.json":
                #"{"id": "a", "courseId": "k", "html": "", "ignore": ["unlisted-lesson"]}"#,
        ]
        #expect(try rules(files, path) == [])
    }
}
