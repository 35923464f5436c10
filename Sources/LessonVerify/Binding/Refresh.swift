/// Finds the earlier declarations that a block needs to have made again.
///
/// A function is out of date once anything that it uses has been replaced. A type is so only
/// through other types, since a copy of it would be a stranger to the values that exist.
struct Refresh {
    private let scope: Scope
    private let chunks: [Chunk]
    /// The names that the block itself declares anew, and whether each is a type.
    private let replaced: [String: Bool]

    /// - Parameter chunks: The block's own chunks, and the overloads that it takes over.
    init(of chunks: [Chunk], replacing replaced: [String: Bool], in scope: Scope) {
        self.scope = scope
        self.chunks = chunks
        self.replaced = replaced
    }

    var declarations: [BoundChunk] {
        let replacesEarlier = replaced.keys.contains { scope.entries[$0] != nil }
        guard replacesEarlier || scope.hasReplacements || !scope.unfinished.isEmpty else {
            return []
        }
        let orphans = wantedOrphans
        let users = users(reachedFrom: chunks + orphans.map(\.chunk))
        var found = orphans
        for name in outOfDate(users).sorted() {
            found += (scope.entries[name]?.chunks ?? []) + (scope.attachments[name] ?? [])
        }
        let unfinished = users.keys.sorted().filter { replaced[$0] == nil }
            .compactMap { scope.unfinished[$0] }
        if unfinished.contains(where: { $0.missing.contains(where: isDeclared) }) {
            found += unfinished.map(\.declaration)
        }
        return found
    }

    private func isDeclared(_ name: String) -> Bool {
        replaced[name] != nil || scope.entries[name] != nil
    }

    private func isType(_ name: String) -> Bool {
        replaced[name] ?? scope.entries[name]?.isType ?? false
    }

    /// Each name that the chunks lead to, with the types and functions that use it.
    private func users(reachedFrom start: [Chunk]) -> [String: [String]] {
        var users: [String: [String]] = [:]
        for mention in start.flatMap(\.mentions) { users[mention.name] = [] }
        var waiting = Array(users.keys)
        while let name = waiting.popLast() {
            for mention in declarations(of: name).flatMap(\.chunk.mentions) {
                if users[mention.name] == nil { waiting.append(mention.name) }
                users[mention.name, default: []].append(name)
            }
        }
        return users
    }

    /// Nothing for a variable, which keeps the value that it has.
    private func declarations(of name: String) -> [BoundChunk] {
        guard replaced[name] == nil else { return [] }
        let all = scope.entries[name]?.chunks ?? scope.unfinished[name].map { [$0.declaration] }
        return (all ?? []).filter { !$0.chunk.runs }
    }

    private func outOfDate(_ users: [String: [String]]) -> Set<String> {
        var found = Set(users.keys.filter(usesSomethingReplaced))
        var waiting = Array(found)
        while let name = waiting.popLast() {
            for user in users[name] ?? [] where scope.entries[user] != nil {
                guard follows(user, name), found.insert(user).inserted else { continue }
                waiting.append(user)
            }
        }
        return found
    }

    private func usesSomethingReplaced(_ user: String) -> Bool {
        declarations(of: user).flatMap(\.used).contains { name, symbol in
            let isReplaced = replaced[name] != nil || scope.entries[name]?.symbol != symbol
            return isReplaced && follows(user, name)
        }
    }

    /// Whether `user` is made again when `name` is.
    private func follows(_ user: String, _ name: String) -> Bool { !isType(user) || isType(name) }

    /// The extensions and operators of replaced types that the block uses and the new types lack.
    private var wantedOrphans: [BoundChunk] {
        guard !scope.leftBehind.isEmpty else { return [] }
        let words = Set(chunks.flatMap(\.words))
        var found: [BoundChunk] = []
        for orphan in scope.leftBehind.reversed() {
            guard let type = orphan.subject?.name, !orphan.chunk.members.isDisjoint(with: words)
            else { continue }
            var present = chunks + found.map(\.chunk)
            if replaced[type] == nil {
                let earlier = (scope.entries[type]?.chunks ?? []) + (scope.attachments[type] ?? [])
                present += earlier.map(\.chunk)
            }
            if present.allSatisfy({ $0.members.isDisjoint(with: orphan.chunk.members) }) {
                found.append(orphan)
            }
        }
        return found
    }
}
