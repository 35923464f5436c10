import LessonModel
import Testing

@testable import LessonLint

struct WinOddsTests {
    @Test func threeGuessesHaveTheirKnownOdds() {
        let odds = WinOdds(chances: [0.5, 0.5, 0.25])
        #expect(odds.chance(of: 3...) == 1.0 / 16)
        #expect(odds.chance(of: ...0) == 3.0 / 16)
        #expect(odds.chance(of: 4...) == 0)
    }

    @Test(arguments: [0, 1, 2, 7, 100, 600])
    func theOddsAreThoseOfOneGuessAfterAnother(count: Int) {
        var random = SeededRandom(seed: 5)
        let chances = (0..<count).map { _ in 1 / Double(Int.random(in: 1...6, using: &random)) }
        var plain = [1.0]
        for chance in chances {
            let byLosing = plain.map { $0 * (1 - chance) } + [0]
            let byWinning = [0] + plain.map { $0 * chance }
            plain = zip(byLosing, byWinning).map(+)
        }
        let odds = WinOdds(chances: chances[...])
        for wins in plain.indices {
            let error = odds.chance(of: wins...) - plain[wins...].reduce(0, +)
            #expect(abs(error) < 1e-10)
        }
    }
}
