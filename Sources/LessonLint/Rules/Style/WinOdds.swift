/// How likely each number of wins is, over guesses whose chances differ.
struct WinOdds {
    /// The number of wins that the first of `odds` is for.
    private let fewest: Int
    private let odds: [Double]

    /// Without the far ends, n guesses have only about √n odds. That keeps a large course quick.
    private static let negligible: Double = 1e-15

    init(chances: ArraySlice<Double>) {
        guard chances.count > 1 else {
            fewest = 0
            odds = chances.first.map { [1 - $0, $0] } ?? [1]
            return
        }
        let middle = chances.startIndex + chances.count / 2
        let early = WinOdds(chances: chances[..<middle])
        let late = WinOdds(chances: chances[middle...])
        var joined = [Double](repeating: 0, count: early.odds.count + late.odds.count - 1)
        for (earlyWins, earlyOdds) in early.odds.enumerated() {
            for (lateWins, lateOdds) in late.odds.enumerated() {
                joined[earlyWins + lateWins] += earlyOdds * lateOdds
            }
        }
        let fromFirstLikely = joined.drop { $0 < Self.negligible }
        fewest = early.fewest + late.fewest + fromFirstLikely.startIndex
        // The odds rise to one peak and then fall, so nothing likely comes after this.
        odds = Array(fromFirstLikely.prefix { $0 >= Self.negligible })
    }

    func chance(of wins: some RangeExpression<Int>) -> Double {
        zip(fewest..., odds).filter { count, _ in wins.contains(count) }.map(\.1).reduce(0, +)
    }
}
