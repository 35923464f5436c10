import Foundation
import LessonGrading
import LessonModel
import LessonSyntax
import Testing

enum Graders {
    static var options: Grader.Options {
        var options = Grader.Options()
        options.cacheFolder = Project.root + "/.build/test-cache/lesson"
        return options
    }

    static let isAvailable = (try? Grader(options)) != nil
    static let findsCrashLines = (try? Toolchain.find())?.symbolizer != nil
    static let longest = try! decode(Project.fixture("swift-exercise-1.json"), as: Lesson.self)
    static let right = longest.exercise!.swift!.solution

    /// Swift 6.0 traps without a word when it is refused memory.
    #if compiler(>=6.1)
        static let verdictOfRefusedMemory = Grade.Verdict.memoryLimit
    #else
        static let verdictOfRefusedMemory = Grade.Verdict.crashed
    #endif

    static func grade(_ code: String, for lesson: Lesson = longest) throws -> Grade {
        try Grader(options).grade(code, for: lesson)
    }

    /// A lesson with these members in its `swift` exercise.
    static func lesson(_ members: [String: Any], swiftVersion: Int = 5) throws -> Lesson {
        let exercise = members.merging(["kind": "swift", "prompt": "p"]) { first, _ in first }
        let data = try JSONSerialization.data(withJSONObject: [
            "id": "a", "html": "", "swiftVersion": swiftVersion, "exercise": exercise,
        ])
        return try JSONDecoder().decode(Lesson.self, from: data)
    }
}

extension Grade {
    var passes: [Bool] { checks.map(\.isPassed) }
    var firstError: String {
        diagnostics.first(where: \.isError).map { "\($0.line):\($0.column) \($0.message)" } ?? ""
    }
}
