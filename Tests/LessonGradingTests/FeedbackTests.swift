import LessonGrading
import LessonModel
import Testing

@testable import TestSupport

@Suite(.enabled(if: Graders.isAvailable)) struct FeedbackTests {
    private func grade(
        _ code: String, test: String = "#expect(half(of: 4) == 2)", more: [String: Any] = [:]
    ) throws
        -> Grade
    {
        try Graders.grade(
            code,
            for: Graders.lesson(
                more.merging(["checks": [["id": "a", "test": test]]]) { first, _ in first }))
    }

    @Test(arguments: [
        (
            "func half(_ n: Int) -> Int { n / 2 }",
            "they call it with the label 'of:', which you do not declare"
        ),
        (
            "func half(n: Int) -> Int { n / 2 }",
            "they call it with the labels (of:), but you declare (n:)"
        ),
        ("struct A {\nfunc half(of n: Int) -> Int { n / 2 }", "1:10 this { is never closed"),
        (
            "func half(of n: Int) -> Float { 0 }\nfunc == (a: Float, b: Int) -> Bool { true }",
            "2:1 your code redefines a comparison"
        ),
        (
            "func half(of n: Int) -> Int { 0 }\nextension Int { static func == (a: Self, b: Self) -> Bool { true } }",
            "redefines a comparison"
        ),
    ])
    func theFirstErrorTeaches(code: String, expected: String) throws {
        let grade = try grade(code)
        #expect(grade.verdict != .passed, "\(grade)")
        #expect(grade.firstError.contains(expected), "\(grade)")
        #expect(grade.output.isEmpty, "\(grade)")
    }

    @Test func aFailedCastIsNamed() throws {
        let grade = try grade(#"func half(of n: Int) -> Int { ("x" as Any) as! Int }"#)
        let cause = "Could not cast value of type 'Swift.String' to 'Swift.Int'"
        #expect(grade.verdict == .crashed)
        #expect(grade.checks[0].message.contains(cause))
        #expect(grade.output == "")
    }

    @Test func aClashWithAHiddenHelperIsExplained() throws {
        #expect(
            try grade(
                "func half(of n: Int) -> Int { n / 2 }\nstruct Mock {}",
                more: ["tests": "struct Mock {}"]
            )
            .firstError.hasPrefix("2:8 the checks have a helper named 'Mock'"))
    }

    @Test func rightAnswersPass() throws {
        let half = "func half(of n: Int) -> Int { n / 2 }\n"
        #expect(
            try grade(half + "@main private struct App { static func main() {} }").verdict
                == .passed)
        #expect(
            try grade(
                half
                    + "struct A {}\nextension A: Equatable { static func == (a: Self, b: Self) -> Bool { true } }"
            ).verdict == .passed)
        let reading = [
            ["id": "a", "test": "#expect(half(of: 4) == 2)"],
            ["id": "b", "stdin": "8\n", "stdout": "4"],
        ]
        #expect(
            try grade(half + "print(half(of: Int(readLine()!)!))", more: ["checks": reading])
                .verdict == .passed)
        let loud = (0..<3).map { ["id": "c\($0)", "test": "shout()"] }
        #expect(
            try grade(
                "func shout() { print(String(repeating: \"a\", count: 400_000)) }",
                more: ["checks": loud]
            )
            .verdict == .passed)
    }
}
