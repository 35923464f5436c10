import LessonLint
import LessonModel
import LessonWorkspace
import Testing

/// What an app sees of a course.
@Suite struct DocumentTests {
    private let workspace = Workspace(files: [
        "en/courses/c.json": """
        {"title": "Drinks", "sections": [{"id": "s", "lessons": ["tea", "milk", "cut"]}]}
        """,
        "en/lessons/milk.json": #"{"id": "milk", "courseId": "c", "title": "Milk", "html": ""}"#,
        "en/lessons/tea.json": #"{"id": "tea", "courseId": "c", "title": "Tea", "html": ""}"#,
        "ar/lessons/tea.json": #"{"id": "tea", "courseId": "c", "title": "شاي", "html": ""}"#,
        "en/lessons/cut.json": #"{"id": "cut", "#,
    ])

    private func lesson(_ id: String, in language: String = "en") throws -> Workspace.Document {
        try #require(workspace.lessons(preferring: [language]).first { $0.id == id })
    }

    @Test func lessonsStandInTheOrderOfTheirCourse() {
        #expect(workspace.lessons().filter { $0.courseID == "c" }.map(\.id) == ["tea", "milk"])
    }

    @Test func aLessonIsListedInThePreferredLanguage() throws {
        let tea = try lesson("tea", in: "ar-EG")
        #expect(tea.title == "شاي")
        #expect(tea.language == "ar")
        #expect(tea.languages == ["ar", "en"])
        #expect(tea.path == "ar/lessons/tea.json")
    }

    @Test func englishStandsInForAMissingTranslation() throws {
        #expect(try lesson("milk", in: "ar").language == "en")
    }

    @Test func aLessonOpens() throws {
        #expect(try LessonFile(lesson("tea")).lesson().title == "Tea")
    }

    @Test func aCourseOpens() throws {
        let document = try #require(workspace.courses().first)
        #expect(document.courseID == nil)
        #expect(try LessonFile(document).course().title == "Drinks")
    }

    @Test func aBrokenLessonIsListedAndSaysWhyItDoesNotOpen() throws {
        let file = LessonFile(try lesson("cut"))
        #expect(throws: LessonFile.Failure.self) { try file.lesson() }
        #expect(file.check().map(\.rule) == ["json-syntax"])
    }
}
