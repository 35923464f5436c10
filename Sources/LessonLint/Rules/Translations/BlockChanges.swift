import LessonSyntax

/// What became of the blocks of code in a text that has more or fewer of them than its original.
struct BlockChanges {
    /// Those in a stretch that has equally many on both sides, between blocks that are the same.
    private(set) var edited: [(own: Facets.Code, original: Facets.Code)] = []
    private(set) var firstAdded: Facets.Code?
    private(set) var firstLost: Facets.Code?

    init(own: [Facets.Code], originals: [Facets.Code]) {
        let rows = LineDifference.quickRows(from: originals.map(\.digest), to: own.map(\.digest))
        var unreadOwn = own[...]
        var unreadOriginals = originals[...]
        for stretch in rows.split(
            omittingEmptySubsequences: false, whereSeparator: { $0.mark == .same })
        {
            let added = unreadOwn.prefix(stretch.count { $0.mark == .added })
            let lost = unreadOriginals.prefix(stretch.count - added.count)
            unreadOwn = unreadOwn.dropFirst(added.count + 1)
            unreadOriginals = unreadOriginals.dropFirst(lost.count + 1)
            if added.count == lost.count {
                edited += zip(added, lost).map { ($0, $1) }
            } else if added.count > lost.count, own.count > originals.count {
                firstAdded = firstAdded ?? added.first
            } else if added.count < lost.count, own.count < originals.count {
                firstLost = firstLost ?? lost.first
            }
        }
    }
}
