/// How far some code was checked.
package struct Coverage: Sendable {
    /// One for each block.
    var depths: [Judgement.Depth] = []
    var gradeCount: Int = 0
    /// One for each mutant.
    var fates: [MutationTrial.Fate] = []

    package var sentences: [String] {
        let blocks = """
            Swift blocks: \(Self.counts(of: depths)). Other code: \(gradeCount) graded.
            """
        return fates.isEmpty ? [blocks] : [blocks, "Changed solutions: \(Self.counts(of: fates))."]
    }

    /// Whether any block was only parsed or skipped.
    package var hasUnprovedBlocks: Bool { depths.contains(.parsed) || depths.contains(.skipped) }

    mutating func add(_ other: Coverage) {
        depths += other.depths
        gradeCount += other.gradeCount
        fates += other.fates
    }

    private static func counts<Kind>(of values: [Kind]) -> String
    where Kind: CaseIterable & RawRepresentable<String> {
        Kind.allCases.map { kind in "\(values.count { $0 == kind }) \(kind.rawValue)" }
            .joined(separator: ", ")
    }
}
