/// The embeddings, overrides and isolates that are open: UAX #9's directional status stack.
struct EmbeddingStack {
    /// What holds for text inside one of them.
    struct Status {
        let level: Int
        var forcedClass: BidiClass?
        var isIsolate: Bool = false
    }

    private static let deepestLevel: Int = 125

    private var statuses: [Status]
    // Those that were too deep to open are counted, so that their ends close nothing else.
    private var lostIsolates: Int = 0
    private var lostEmbeddings: Int = 0

    init(baseLevel: Int) {
        statuses = [Status(level: baseLevel)]
    }

    var top: Status { statuses[statuses.count - 1] }

    /// X2 to X5.
    mutating func open(_ kind: BidiClass, isRightToLeft: Bool) {
        // The next odd level runs right to left, and the next even one left to right.
        let level = isRightToLeft ? (top.level + 1) | 1 : (top.level + 2) & ~1
        if level <= Self.deepestLevel, lostIsolates == 0, lostEmbeddings == 0 {
            statuses.append(
                Status(level: level, forcedClass: kind.forcedClass, isIsolate: kind.opensIsolate))
        } else if kind.opensIsolate {
            lostIsolates += 1
        } else if lostIsolates == 0 {
            lostEmbeddings += 1
        }
    }

    /// X6a.
    mutating func closeIsolate() {
        if lostIsolates > 0 {
            lostIsolates -= 1
        } else if let isolate = statuses.lastIndex(where: \.isIsolate) {
            statuses.removeSubrange(isolate...)
            lostEmbeddings = 0
        }
    }

    /// X7.
    mutating func closeEmbedding() {
        guard lostIsolates == 0 else { return }
        if lostEmbeddings > 0 {
            lostEmbeddings -= 1
        } else if statuses.count > 1, !top.isIsolate {
            statuses.removeLast()
        }
    }
}
