import Foundation
import FuzzTargets
import Testing

/// Inputs that once crashed or hung a parser, each named after its target.
@Suite struct FuzzFindingsTests {
    @Test(arguments: (try? FileManager.default.contentsOfDirectory(atPath: Project.fixturePath("fuzzing"))) ?? [])
    func isSurvived(name: String) throws {
        let target = try #require(FuzzTarget(rawValue: String(name.prefix { $0 != "-" })))
        target.run(
            on: Array(try #require(FileManager.default.contents(atPath: Project.fixturePath("fuzzing/" + name)))))
    }
}
