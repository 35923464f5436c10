/// Finds the students of a class by the names of what they have handed in.
struct Roster {
    /// Whose a submission is, by places among the rows.
    struct Match {
        /// Several where nothing tells students of one name apart.
        var owners: [Int] = []
        /// Others whom it names too, such as a partner.
        var others: [Int] = []
        /// Whether it rests on a word or a number that may stand there by chance.
        var isGuess: Bool = false
    }

    /// A run of a submission's parts that is a name on the roster.
    private struct Mention {
        let parts: Range<Int>
        let places: [Int]
    }

    private let rows: [RosterSheet.Row]
    /// The places among the rows, by the letters of their names without accents.
    private var inOrder: [String: [Int]] = [:]
    /// The same with the words turned round, as in "Byron, Ada".
    private var turned: [String: [Int]] = [:]
    /// The same by the letters of a user name.
    private var users: [String: [Int]] = [:]
    /// The words of all the names. A user name that is one of them may mean someone else.
    private var nameWords: Set<String> = []
    /// What GitHub Classroom has put before each user name.
    private var assignmentName: String?

    init(_ rows: [RosterSheet.Row], submissions: [String]) {
        self.rows = rows
        for (place, row) in rows.enumerated() {
            let words = PersonName(row.name).plainWords
            nameWords.formUnion(words)
            inOrder[words.joined(), default: []].append(place)
            for letters in Self.turnings(of: words) { turned[letters, default: []].append(place) }
            for user in Set(row.userNames.map { PersonName($0).words.joined() }) {
                users[user, default: []].append(place)
            }
        }
        // One name that ends in a user's says nothing.
        let counts = Dictionary(grouping: submissions.flatMap(repositories), by: \.assignment)
            .filter { $0.value.count > 1 }
        assignmentName = counts.max { ($0.value.count, $1.key) < ($1.value.count, $0.key) }?.key
    }

    func match(_ submission: String) -> Match {
        let name = SubmissionName(submission)
        if let places = userOfAttempt(in: name) { return Match(owners: places) }
        let mentions = Self.mentions(among: name.plain) { inOrder[$0] ?? turned[$0] }
        guard let owner = Self.owner(among: mentions, in: name) else {
            return matchByUserName(submission, parts: name.spelt)
        }
        if let number = name.number(after: owner.parts) {
            let numbered = owner.places.filter { rows[$0].numbers.contains(number) }
            if !numbered.isEmpty { return Match(owners: numbered) }
        }
        let others = mentions.filter { $0.places != owner.places }.flatMap(\.places)
        let owners = placesByAccents(of: owner, in: name)
        // A number elsewhere may be the homework's.
        let numbered = owners.filter { rows[$0].numbers.contains(where: name.plain.contains) }
        guard owners.count > 1, numbered.count == 1 else {
            return Match(owners: owners, others: others)
        }
        return Match(owners: numbered, others: others, isGuess: true)
    }

    private func matchByUserName(_ submission: String, parts: [String]) -> Match {
        let repositories = repositories(named: submission)
        let known = repositories.first { $0.assignment == assignmentName }
        if let places = users[parts.joined()] ?? known.flatMap({ users[$0.user] }) {
            return Match(owners: places)
        }
        // A user name may span several parts, and is then likelier than any one of them.
        let spanning = repositories.prefix(1).map(\.user).filter { !parts.contains($0) }
        let named = (spanning + parts).withoutRepeats
            .filter { !nameWords.contains($0) }.compactMap { users[$0] }
        return Match(
            owners: named.first ?? [], others: named.dropFirst().flatMap { $0 }, isGuess: true)
    }

    private func userOfAttempt(in name: SubmissionName) -> [Int]? {
        guard let attempt = name.placeOfAttempt else { return nil }
        let user = Self.mentions(among: Array(name.spelt[..<attempt])) { users[$0] }.last
        return user?.parts.upperBound == attempt ? user?.places : nil
    }

    /// Moodle and Canvas start with the student's name and a number. Elsewhere the longest counts.
    private static func owner(among mentions: [Mention], in name: SubmissionName) -> Mention? {
        let first = mentions.first {
            $0.parts.lowerBound == 0 && name.number(after: $0.parts) != nil
        }
        return first ?? mentions.max { $0.parts.count < $1.parts.count }
    }

    private func placesByAccents(of mention: Mention, in name: SubmissionName) -> [Int] {
        let spelling = name.spelt[mention.parts].joined()
        // A name that has no accent may have lost it on the way.
        guard spelling != name.plain[mention.parts].joined() else { return mention.places }
        let exact = mention.places.filter { isSpelt(rows[$0], as: spelling) }
        return exact.isEmpty ? mention.places : exact
    }

    private func isSpelt(_ row: RosterSheet.Row, as letters: String) -> Bool {
        let words = PersonName(row.name).words
        return words.joined() == letters || Self.turnings(of: words).contains(letters)
    }

    private static func turnings(of words: [String]) -> Set<String> {
        Set(words.indices.dropFirst().prefix(8).map { (words[$0...] + words[..<$0]).joined() })
    }

    /// Each way to read a name as an assignment's, a dash and a user's, the longest user first.
    private func repositories(named name: String) -> [(assignment: String, user: String)] {
        guard !users.isEmpty, !name.contains(where: \.isWhitespace) else { return [] }
        let words = PersonName(name).words
        return words.indices.dropFirst().suffix(SubmissionName.mostParts).compactMap { cut in
            let user = words[cut...].joined()
            return users[user] == nil ? nil : (words[..<cut].joined(separator: "-"), user)
        }
    }

    /// From left to right. A run that lies within a longer one is left out.
    private static func mentions(among parts: [String], places: (String) -> [Int]?) -> [Mention] {
        var found: [Mention] = []
        for start in parts.indices {
            let reach = max(start, found.last?.parts.upperBound ?? 0)
            for end in stride(from: parts.count, to: reach, by: -1) {
                guard let places = places(parts[start..<end].joined()) else { continue }
                found.append(Mention(parts: start..<end, places: places))
                break
            }
        }
        return found
    }
}
