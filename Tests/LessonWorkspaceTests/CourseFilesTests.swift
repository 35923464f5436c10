import LessonWorkspace
import Testing

@Suite struct CourseFilesTests {
    private let units = Workspace(files: [
        "en/courses/c.json": course(asking: "Why"),
        "fr/courses/c.json": course(asking: "Pourquoi"),
    ]).outline().units

    private static func course(asking word: String) -> String {
        func questions(_ number: Int) -> String {
            #"[{"kind": "text", "q": "\#(word) \#(number)?", "answers": ["a"]}]"#
        }
        return #"""
            {"checkpoints": {"a": \#(questions(1)), "b": \#(questions(2))}, \#
            "final": \#(questions(3))}
            """#
    }

    @Test func theUnitsOfACourseShareOneReading() throws {
        try #require(units.count == 3)
        #expect(units[0].load() === units[2].load())
        let translation = try #require(units[0].translation(into: "fr"))
        #expect(translation === units[1].translation(into: "fr"))
    }

    @Test func theSharedReadingIsThePlainOne() throws {
        for unit in units {
            let plain = try unit.open()
            #expect(unit.questions(in: unit.load()) == unit.questions(in: plain))
        }
        let asked = units.flatMap { $0.translation(into: "fr").map($0.questions) ?? [] }
        #expect(asked.map(\.q) == ["Pourquoi 1?", "Pourquoi 2?", "Pourquoi 3?"])
    }
}
