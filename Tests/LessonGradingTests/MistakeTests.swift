import Foundation
import LessonGrading
import LessonLocale
import LessonModel
import Testing

@testable import TestSupport

@Suite(.enabled(if: Graders.isAvailable)) struct MistakeTests {
    private static func code(with mistake: Mistake) -> String {
        switch mistake {
        case .hidesProperty: "class C { var n = 0\ninit(n: Int) { n = n } }"
        case .comparesCase: "enum E { case a(Int), b }\nprint(E.b == E.b)"
        case .omitsReturn: "func f() -> Int { let a = 1\nmin(a, 2) }"
        case .tightQuestionMark: "let a = 1\nlet b = a == 1? 2 : 3"
        case .changesMissingEntry: "var a = [1: 1]\na[2] += 1"
        case .setterWithoutGetter:
            "struct S { var n = 1\nvar m: Int { n * 2\nset { n = newValue } } }"
        case .returnsNothing: "func f() -> String { print(1) }"
        case .returnsError:
            "enum TeaError: Error { case a }\nfunc f() throws -> Int { return TeaError.a }"
        case .keepsSlice: "func f(_ a: [Int]) -> [Int] { a.prefix(1) }"
        case .lacksLastCatch:
            "enum E: Error { case a }\nfunc f() throws {}\nfunc g() { do { try f() } catch E.a {} }"
        case .superInitTooEarly:
            "class A {}\nclass B: A { let n: Int\noverride init() { super.init() } }"
        case .needsEscaping: "func f(_ a: () -> Int) -> () -> Int { a }"
        // What is too long differs from one compiler to the next, and takes seconds to find.
        case .tooLongToCheck: ""
        case .changesConstant: "let a = 1\na += 2"
        case .needsMutating: "struct B { var n = 1\nfunc f() { n += 1 } }"
        case .increments: "var a = 1\na++"
        case .unknownType: "let a: int = 1"
        case .unknownName: "print(cupz)"
        case .declaredTwice: "let a = 1\nlet a = 2"
        case .usedWithoutValue: "func f() { let a: Int\nprint(a) }"
        case .notUnwrapped: "let a: Int? = 1\nprint(a + 1)"
        case .notOptional: "let a = 1\nif let b = a { print(b) }"
        case .misplacedNil: "var a: Int = nil"
        case .indexesString: #"let s = "ab"\#nprint(s[0])"#
        case .needsCast: "func f(_ a: any Hashable) { print(a.pages) }"
        case .unnamedErrorType: "enum E: Error { case a }\nfunc f() throws { throw .a }"
        case .isolatedRequirement:
            "protocol P { var n: Int { get } }\nactor A: P { var n: Int { 1 } }"
        case .propertyBeforeSelf: "struct S { let a = 1\nlet b = a }"
        case .unknownMember: "print([1].length)"
        case .notComparable: "struct S {}\nprint(S() == S())"
        case .mixesTypes: "let a = 1, b = 2.0\nprint(a * b)"
        case .returnsOtherType: "func f(_ a: Int) -> Double { return a }"
        case .notACondition: "let a = 1\nif a { }"
        case .wrongType: #"let a: Int = "a""#
        case .missingReturn: "func f(_ a: Int) -> Int {\nif a > 0 { return 1 }\n}"
        case .missingReturnType: "func f() { return 1 }"
        case .wrongLabel: "func f(a: Int) {}\nf(1)"
        case .missingArgument: "func f(a: Int) {}\nf()"
        case .extraArgument: "func f(a: Int) {}\nf(a: 1, b: 2)"
        case .assignsInCondition: "var a = 1\nif a = 1 { }"
        case .missingBraces: "let a = 1\nif a > 0 print(a)"
        case .guardGoesOn: "func f(_ a: Int) { guard a > 0 else { print(1) } }"
        case .missingCases: "enum E { case a, b }\nswitch E.a { case .a: print(1) }"
        case .emptyCase: "switch 1 { case 1:\ndefault: print(1) }"
        case .countingLoop: "for (var i = 0; i < 3; i += 1) {}"
        case .untypedCollection: "var a = []"
        case .closureArguments: "print([1].map { 1 })"
        case .missingInitialValue: "class C { var n: Int }"
        case .missingRequirement: "protocol P { func f() }\nstruct S: P {}"
        case .missingTry: "func f() throws {}\nfunc g() throws { f() }"
        case .unhandledError: "func f() throws {}\nfunc g() { try f() }"
        case .missingAwait: "func f() async {}\nfunc g() async { f() }"
        case .notAsync: "func f() async {}\nfunc g() { await f() }"
        case .offTheMainActor: "@MainActor func f() {}\nfunc g() { f() }"
        case .wrongQuotes: "print('a')"
        case .openString: #"print("a)"#
        case .unevenSpaces: "var a = 1\na =2"
        case .runsTogether: "int a = 1"
        }
    }

    private func grade(_ code: String, in language: Language = .english) throws -> Grade {
        var options = Graders.options
        options.language = language
        let checks = [["id": "a", "call": "one()", "returns": "1"]]
        return try Grader(options).grade(
            code, for: Graders.lesson(["checks": checks], swiftVersion: 6))
    }

    private static let quickToShow = Mistake.allCases.filter { $0 != .tooLongToCheck }

    @Test(.serialized, arguments: quickToShow)
    func theCompilerSaysWhatWeLookFor(mistake: Mistake) throws {
        let grade = try grade("func one() -> Int { 1 }\n" + Self.code(with: mistake))
        #expect(grade.diagnostics.contains { $0.mistake == mistake }, "\(grade.diagnostics)")
    }

    @Test func anUnknownErrorIsShownAsItIs() throws {
        let error = try #require(grade("func one() -> Int { 1 }\nimport Nothing").diagnostics.first)
        #expect(error.message == "no such module 'Nothing'")
        #expect(error.mistake == nil)
    }

    @Test func aFixItForAnotherLineNamesIt() throws {
        let grade = try grade("func one() -> Int {\nlet n = 0\nn = 1\nreturn n }")
        #expect(grade.diagnostics.first?.fixIt == "var")
        #expect(grade.diagnostics.first?.fixItLine == 2)
    }

    @Test func aFixItIsKept() throws {
        let grade = try grade("func one() -> Int { let half = 0.5\nreturn half }")
        #expect(grade.diagnostics.first?.fixIt == "Int()")
    }

    @Test(arguments: ["", "func one() -> Int { 2 }", "func one(a: Int) -> Int { 1 }"])
    func theGraderSpeaksTheLearnersLanguage(code: String) throws {
        let grade = try grade(code, in: .arabic)
        let message = try #require(grade.diagnostics.first?.message ?? grade.checks.first?.message)
        #expect(("\u{621}"..."\u{64A}").contains(try #require(message.unicodeScalars.first)))
    }

    @Test func aResultArrivesWhileALaterCheckStillRuns() async throws {
        let checks = [
            ["id": "quick", "call": "1", "returns": "1"],
            ["id": "endless", "call": "spin()", "returns": "1"],
        ]
        let lesson = try Graders.lesson(["checks": checks, "limits": ["seconds": 30]])
        let assignment = try #require(Assignment(lesson))
        let grader = try Grader(Graders.options)
        let (results, sink) = AsyncStream.makeStream(of: Grade.CheckResult.self)
        let task = Task {
            defer { sink.finish() }
            let submission = Submission(code: "func spin() -> Int { while true {} }")
            return await grader.grade(submission, against: assignment) { sink.yield($0) }
        }
        var seen: [String] = []
        for await result in results {
            seen.append(result.id)
            task.cancel()
        }
        #expect(Set(seen) == ["quick"])
        #expect(await task.value.wasCancelled)
    }

    @Test func noFixItTradesAnErrorForACrash() throws {
        let grade = try grade("func one() -> Int { 1 }\n" + Self.code(with: .isolatedRequirement))
        #expect(!"\(grade.diagnostics)".contains("@preconcurrency"))
    }

    @Test func anErrorInPlaceOfATextNeedsNoCast() throws {
        let grade = try grade(
            "func one() -> Int { 1 }\nfunc f(_ e: any Error) { let s: String = e }")
        #expect(grade.diagnostics.first?.mistake == .wrongType)
    }

    @Test func aClassOnTheMainActorIsNotToldToGoThere() throws {
        let grade = try grade(
            """
            func one() -> Int { 1 }
            protocol Named { var name: String { get } }
            @MainActor final class View: Named { var name = "" }
            """)
        #expect(grade.diagnostics.first?.mistake == .isolatedRequirement)
    }

    @Test(arguments: [
        ("func f(_ a: Int?) -> Int { a?? 2 }", Mistake.tightQuestionMark),
        ("func f(_ a: Int?) -> Int { a ??2 }", .tightQuestionMark),
        ("func f(_ a: String) -> Int { a?.count ?? 2 }", .notOptional),
        ("func f(_ a: [Int]) -> Int { a.first + 1 }", .notUnwrapped),
        ("func f(_ a: String) -> String { a.dropFirst() }", .keepsSlice),
        ("func f(_ a: Substring) -> Int { a }", .returnsOtherType),
        ("func f(_ a: inout [Int]) { a[0] += Int(\"1\") }", .notUnwrapped),
        ("func f(_ a: inout [Int]) -> [Int] { return a.sort() }", .returnsOtherType),
        ("func f(_ a: [Int]) { print(set(a)) }", .unknownName),
    ])
    func theLineTellsMistakesOfOneMessageApart(code: String, mistake: Mistake) throws {
        let error = try #require(grade("func one() -> Int { 1 }\n" + code).diagnostics.first)
        #expect(error.mistake == mistake, "\(error)")
        #expect(error.fixIt != "!")
    }

    @Test func anExpressionThatIsTooLongIsKnown() {
        let error = "the compiler is unable to type-check this expression in reasonable time"
        #expect(Mistake(error: error, shownAs: .init(aboutFile: error)) == .tooLongToCheck)
    }
}
