import Foundation
import FuzzTargets
import LessonModel
import Testing

@testable import TestSupport

/// The fuzzer's seeds and findings, each named after its target, which traps on a broken promise.
@Suite struct FuzzTargetTests {
    @Test(arguments: FuzzTarget.allCases) func inputsAndTheirMutationsAreSurvived(
        target: FuzzTarget
    ) throws {
        let folder = Project.fixturePath("fuzzing")
        let names = try FileManager.default.contentsOfDirectory(atPath: folder).filter {
            $0.hasPrefix("\(target)-")
        }
        try #require(!names.isEmpty)
        for name in names {
            var random = SeededRandom(seed: 8)
            var bytes = Array(
                try #require(FileManager.default.contents(atPath: folder + "/" + name)))
            for _ in 0..<20 {
                target.run(on: bytes)
                bytes.swapAt(
                    .random(in: bytes.indices, using: &random),
                    .random(in: bytes.indices, using: &random))
            }
        }
    }

    private static let extremes = [
        "-1", "9223372036854775807", "-9223372036854775808", "99999999999999999999", "1e999",
    ]

    /// Each number in turn, in a value, a placeholder or an attribute.
    @Test(arguments: [
        ("kinds-1.json", FuzzTarget.json), ("lesson-1.json", .json),
        ("swift-exercise-1.json", .json),
        ("practice.md", .markdown), ("fuzzing/html-numbers", .html),
        ("fuzzing/moodle-kinds", .moodle),
        ("fuzzing/log-entries", .log),
    ])
    func noNumberTraps(name: String, target: FuzzTarget) throws {
        let text = try String(contentsOfFile: Project.fixturePath(name), encoding: .utf8)
        let numbers = text.ranges(of: #/[0-9]+/#)
        try #require(!numbers.isEmpty)
        for (place, number) in numbers.enumerated() {
            let extreme = Self.extremes[place % Self.extremes.count]
            for spelling in Set([extreme, Self.extremes[1]]) {
                let changed = text.replacingCharacters(in: number, with: spelling)
                target.run(on: Array(changed.utf8))
            }
        }
    }
}
