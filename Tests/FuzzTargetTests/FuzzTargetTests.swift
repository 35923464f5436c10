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
}
