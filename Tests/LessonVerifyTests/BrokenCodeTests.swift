import Foundation
import LessonModel
import Testing

@testable import LessonVerify

/// Blocks are read before the compiler has seen them, so the reader meets any text at all.
@Suite struct BrokenCodeTests {
    private static let pieces: [Substring] = #"""
        let var func struct class enum extension protocol init subscript guard if else for in case
        where while repeat switch catch defer import operator typealias static async await set
        @main @a #if #endif a b min sorted print `a` é 1 "s" "\( " #" / /* // ( ( ) ) { { } } [ ]
        < > , , : : = . ; && + -> ... ? _
        """#.split(whereSeparator: \.isWhitespace)

    private func soup(_ random: inout SeededRandom) -> String {
        (0..<Int.random(in: 1...14, using: &random)).map { _ in
            Self.pieces.randomElement(using: &random)! + ["", " ", " ", "\n"].randomElement(
                using: &random)!
        }.joined()
    }

    @Test(arguments: DifferentialTests.seeds) func anyTextMakesAProgram(seed: UInt64) {
        var random = SeededRandom(seed: seed)
        for _ in 0..<300 {
            var script = BoundScript()
            for _ in 0..<3 {
                let block = Script.Block(snippet: Snippet(soup(&random)))
                script.append(script.bindNext(block, standing: Standing()), standing: Standing())
            }
            let source = BlockProgram(for: [2], in: script).source(isMarked: true)
            #expect(source.hasSuffix(Transcript.statementMarkingEnd))
        }
    }

    @Test(arguments: DifferentialTests.seeds) func noMutantOfAnyTextIsThatText(seed: UInt64) {
        var random = SeededRandom(seed: seed)
        for _ in 0..<600 {
            let code =
                ["", "func a(", "func a(b: Int) {"].randomElement(using: &random)! + soup(&random)
            let mutants = Mutant.all(of: code, checks: "a(" + soup(&random), judgesOutput: true)
            #expect(!mutants.contains { $0.code == code })
        }
    }
}
