import LessonSyntax

/// The options of the rules that have any.
package struct HouseStyle: Sendable, Equatable {
    /// What a house style can set a range for.
    enum Counted: String, CaseIterable {
        case questions, options, takeaways, hints, words, checkpoints, final
    }

    /// What a house style can ask for wherever it fits.
    enum RequiredPart: String, CaseIterable, Decodable {
        case why, checkLabels, captions
    }

    private static let longestLinkSeconds: Double = 600

    var languages: [String] = []
    var counts: [Counted: ClosedRange<Int>] = [:]
    var requiredParts: [RequiredPart] = []
    var linkHosts: [String] = []
    var bannedPhrases: [String] = []
    /// Hosts that `--links` may contact although their address is private.
    package var privateHosts: [String] = []
    package var linkSeconds: Double = 10

    package init() {}
}

extension HouseStyle {
    /// The `options` of a settings file.
    struct Stored: Decodable {
        let questions: StoredRange?
        let options: StoredRange?
        let takeaways: StoredRange?
        let hints: StoredRange?
        let words: StoredRange?
        let checkpoints: StoredRange?
        let final: StoredRange?
        let require: [RequiredPart]?
        let languages: [String]?
        let linkHosts: [String]?
        let bannedPhrases: [String]?
        let privateHosts: [String]?
        let linkSeconds: Double?

        fileprivate func range(of counted: Counted) -> StoredRange? {
            switch counted {
            case .questions: questions
            case .options: options
            case .takeaways: takeaways
            case .hints: hints
            case .words: words
            case .checkpoints: checkpoints
            case .final: final
            }
        }
    }

    /// A range that may be open at either end.
    struct StoredRange: Decodable {
        let min: Int?
        let max: Int?

        /// `nil` if `min` is above `max`.
        var closed: ClosedRange<Int>? {
            let least = min ?? 0
            let most = max ?? .max
            return least <= most ? least...most : nil
        }
    }

    init(_ stored: Stored) {
        languages = stored.languages ?? []
        requiredParts = RequiredPart.allCases.filter((stored.require ?? []).contains)
        bannedPhrases = stored.bannedPhrases?.filter { !$0.isBlank } ?? []
        linkHosts = stored.linkHosts?.map { $0.lowercased() } ?? []
        privateHosts = stored.privateHosts?.map { $0.lowercased() } ?? []
        if let seconds = stored.linkSeconds {
            linkSeconds = min(seconds, Self.longestLinkSeconds)
        }
        for counted in Counted.allCases {
            counts[counted] = stored.range(of: counted)?.closed
        }
    }
}
