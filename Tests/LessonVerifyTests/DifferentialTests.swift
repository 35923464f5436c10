import Foundation
import LessonGrading
import Testing

@testable import LessonVerify
@testable import TestSupport

/// Generated lessons against the plain way. `PROOF_SEEDS=100` tries more of them.
@Suite(.enabled(if: Graders.isAvailable)) struct DifferentialTests {
    static let seeds: [UInt64] = Array(
        1...(ProcessInfo.processInfo.environment["PROOF_SEEDS"].flatMap { UInt64($0) } ?? 2))

    private static func swiftVersion(for seed: UInt64) -> Int { seed.isMultiple(of: 2) ? 6 : 5 }

    /// What `code` prints at the end of a `main.swift`, or `nil` if `swiftc` refuses that.
    private func output(of code: String, after earlier: String, swiftVersion: Int) throws -> String?
    {
        let folder = try Scratch(["main.swift": earlier + "print(\"-----\")\n" + code])
        let build = try Invocation.shell(
            "swiftc -swift-version \(swiftVersion) main.swift -o main"
                + " -module-cache-path '\(Project.root)/.build/test-cache/swiftc'", in: folder)
        guard build.status == 0 else {
            try #require(build.remarks.contains(#/main\.swift:\d+:\d+: error/#), "\(build.remarks)")
            return nil
        }
        let run = try Invocation.shell("./main", in: folder)
        try #require(run.status == 0, "\(run.remarks)")
        return run.output.components(separatedBy: "-----\n")[1].replacing(#/_\d+/#, with: "")
    }

    @Test(arguments: seeds) func aProofSaysWhatSwiftcSays(seed: UInt64) throws {
        let swiftVersion = Self.swiftVersion(for: seed)
        var generator = BlockGenerator(seed: seed)
        var program = ""
        var truthful = Draft(swiftVersion: swiftVersion)
        var lying = truthful
        var lies: [Int] = []
        for index in 0..<20 {
            var printed: String?
            let block = try generator.next { block in
                printed = try output(of: block.plain, after: program, swiftVersion: swiftVersion)
                return printed != nil
            }
            guard let printed else {
                truthful = truthful.block("error", block.code)
                lying = lying.block("error", block.code)
                continue
            }
            program += block.plain
            truthful = truthful.block(block.code, prints: printed)
            lying = lying.block(block.code, prints: printed + "more")
            lies.append(index)
        }

        #expect(try truthful.check().faults == [], "\(truthful.text)")
        #expect(lying.blocks(of: try lying.check().faults) == lies)
    }

    /// Here later blocks build on those with errors too, as they do on blocks without a claim.
    @Test(arguments: seeds) func aBatchSaysWhatEachBlockSaysAlone(seed: UInt64) throws {
        var generator = BlockGenerator(seed: seed + 1000)
        let inquiries = (0..<12).map { _ in
            Inquiry(code: generator.next { _ in true }.code, depth: .run)
        }
        let compiler = try CachingCompiler(
            try Grader(Graders.options), swiftVersion: Self.swiftVersion(for: seed))

        let together = try BlockProver(compiler: compiler, hasSpareCore: true).evidence(
            on: inquiries)
        let alone = try BlockProver(compiler: compiler, largestBatch: 1).evidence(on: inquiries)
        for index in inquiries.indices {
            #expect(together[index] == alone[index], "\(inquiries[...index].map(\.code))")
        }
    }
}
