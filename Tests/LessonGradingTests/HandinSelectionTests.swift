import LessonGrading
import LessonModel
import Testing

@testable import TestSupport

/// Which of a student's files are built.
@Suite(.enabled(if: Graders.isAvailable)) struct HandinSelectionTests {
    private static let one = "func one() -> Int { 1 }\n"
    private static let manifest = #"Package(targets: [.target(name: "Shelf")])"#

    private func choices(among files: [String: String], for exercise: [String: Any]) throws
        -> [Handin]
    {
        let folder = try Scratch(files)
        let handin = try Handin(at: folder.path, in: .swift, openedBy: Grader(Graders.options))
        return handin.selections(for: try #require(Assignment(Graders.lesson(exercise))))
    }

    private func names(among files: [String: String], tests: String = "import Shelf\none()") throws
        -> [[String]]
    {
        try choices(among: files, for: ["tests": tests]).map { $0.files.map(\.name) }
    }

    @Test func onlyTheTargetsThatAreTestedAreBuilt() throws {
        let manifest = """
            let package = Package(name: "Shelf", targets: [
                .target(name: "Shelf", dependencies: [.target(name: "my-core")], path: "./Code"),
                .target(name: "my-core"),
                .executableTarget(name: "Tool"),
            ])
            """
        let files = [
            "p/Package.swift": manifest, "p/Code/A.swift": "import my_core",
            "p/Sources/my-core/Build/B.swift": Self.one, "p/Sources/Tool/main.swift": "import Dye",
            "p/Code/Shelf.docc/Step.swift": "", "p/Scripts/build.swift": "fatalError()",
        ]
        #expect(try names(among: files) == [["p/Code/A.swift", "p/Sources/my-core/Build/B.swift"]])

        let byValues = ["checks": [["id": "a", "call": "1", "returns": "1"]]]
        #expect(try choices(among: files, for: byValues).map(\.files.count) == [4, 3, 2])
        let byOutput = ["checks": [["id": "a", "stdin": "", "stdout": "1"]]]
        #expect(try choices(among: files, for: byOutput).map(\.files.count) == [4, 3])
    }

    @Test(arguments: ["", one])
    func nothingOutsideTheTestedTargetCounts(inside: String) throws {
        let files = [
            "Package.swift": Self.manifest, "Sources/Shelf/A.swift": inside, "Old.swift": Self.one,
            "old/Package.swift": Self.manifest, "old/Sources/Shelf/A.swift": Self.one,
        ]
        #expect(try names(among: files) == [["Sources/Shelf/A.swift"]])
    }

    @Test(arguments: [#"exclude: ["Notes", "./A.swift.swift"]"#, #"sources: ["A.swift"]"#])
    func aTargetsOwnChoiceOfFilesCounts(argument: String) throws {
        let files = [
            "Package.swift": ".target(name: \"Shelf\", path: \"S\", \(argument))", "S/A.swift": "",
            "S/A.swift.swift": "", "S/Notes/B.swift": "",
        ]
        #expect(try names(among: files) == [["S/A.swift"]])
    }

    @Test func aTargetMayImportAnotherPackages() throws {
        let files = [
            "a/Package.swift": Self.manifest, "a/Sources/Shelf/A.swift": "import Core",
            "b/Package.swift": #".target(name: "Core")"#, "b/Sources/Core/B.swift": Self.one,
            "b/Demo.swift": "",
        ]
        #expect(try names(among: files) == [["a/Sources/Shelf/A.swift", "b/Sources/Core/B.swift"]])
    }

    @Test func neitherOfTwoPackagesIsChosen() throws {
        let files = [
            "mine/Package.swift": Self.manifest, "mine/Sources/Shelf/A.swift": Self.one,
            "old/Package.swift": Self.manifest, "old/Sources/Shelf/A.swift": Self.one,
        ]
        #expect(try names(among: files).map(\.count) == [2])
    }

    @Test(arguments: [
        (one, one, "one"),
        (one, "func zero() {\n" + one, "one"),
        (one, "import SwiftUI\n" + one, "one"),
        ("let one = 1", "let one = 2", "one"),
        ("extension Int { var one: Int { 1 } }", "extension Int { var one: Int { 2 } }", "Int.one"),
    ])
    func noCopyOfTheAnswerIsLeftOut(old: String, new: String, name: String) throws {
        let files = ["Old.swift": old, "New.playground/Contents.swift": new]
        let choices = try choices(among: files, for: ["tests": "_ = Shelf.one"])
        #expect(choices.map(\.files.count) == [2])
        #expect(choices[0].remarks.map { $0.contains("declares \"\(name)\"") } == [true])
    }

    @Test func noProgramIsLeftOutWhereOutputIsChecked() throws {
        let files = ["main.swift": "print(1)", "New.playground/Contents.swift": "print(2)"]
        let exercise = ["checks": [["id": "a", "stdin": "", "stdout": "1"]]]
        #expect(try choices(among: files, for: exercise).map(\.files.count) == [2])
    }

    @Test func aNameThatOnlyTheTestsShareKeepsNoFileIn() throws {
        let demo = "Examples/A table of all the books.playground/Contents.swift"
        let files = ["A.swift": Self.one, demo: "func input() {}"]
        let choices = try choices(among: files, for: ["tests": "let input = one()"])
        #expect(choices.map(\.files.count) == [2, 1])
        #expect(choices[1].remarks.map { $0.hasSuffix("playground/Contents.swift\"") } == [true])
    }
}
