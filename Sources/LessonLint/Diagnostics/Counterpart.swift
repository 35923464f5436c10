import LessonWorkspace

/// A place in another file, which a finding is to be compared with.
package struct Counterpart: Sendable {
    fileprivate let file: LoadedFile
    fileprivate let place: Place

    /// Each file is read once for all its places, since a translation may have thousands.
    static func locations(of counterparts: [Counterpart?]) -> [Location?] {
        let numbered = counterparts.enumerated().compactMap { index, counterpart in
            counterpart.map { (index: index, counterpart: $0) }
        }
        var locations = [Location?](repeating: nil, count: counterparts.count)
        for group in Dictionary(grouping: numbered, by: \.counterpart.file.input.path).values {
            let ordered = group.sorted { $0.counterpart.place.order < $1.counterpart.place.order }
            let found = group[0].counterpart.file.locations(of: ordered.map(\.counterpart.place))
            for (entry, location) in zip(ordered, found) {
                locations[entry.index] = location
            }
        }
        return locations
    }
}

extension LoadedFile {
    func pointing(at place: Place) -> Counterpart { Counterpart(file: self, place: place) }
}

extension LintFile {
    func pointing(at place: Place) -> Counterpart { loaded.pointing(at: place) }
}
