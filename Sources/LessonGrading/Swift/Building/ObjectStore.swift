import LessonPlatform
import LessonSyntax

/// Compiled checks, kept between grades where neither a compiler nor a program can read them.
///
/// A file holds its whole key, so that no two keys can share an object, whatever their hashes.
/// Then come a checksum and the object. A file that is damaged or of another version is a miss.
struct ObjectStore: Sendable {
    let folder: String

    private static let version: Int = 1
    /// Beyond this many, the oldest go.
    private static let mostObjects: Int = 400
    private static let largestFile: Int = 8 << 20

    func object(for key: [String]) -> [UInt8]? {
        let header = Self.header(for: key)
        guard let bytes = try? Files.read(path(for: key), limit: Self.largestFile),
            bytes.starts(with: header)
        else { return nil }
        let rest = bytes.dropFirst(header.count)
        let object = rest.dropFirst(Self.checksum(of: []).count)
        return rest.starts(with: Self.checksum(of: object)) ? Array(object) : nil
    }

    /// Does nothing if it cannot write: the object is then made again.
    func keep(_ object: [UInt8], for key: [String]) {
        let bytes = Self.header(for: key) + Self.checksum(of: object[...]) + object
        guard bytes.count <= Self.largestFile else { return }
        try? Files.makeFolders(folder, mode: 0o700)
        try? Files.replace(path(for: key), with: bytes)
        removeOldest()
    }

    private func removeOldest() {
        let paths = ((try? Files.names(in: folder)) ?? []).map(folder.appendingPath)
        guard paths.count > Self.mostObjects else { return }
        let dated = paths.map { ((try? Files.status(of: $0))?.modifiedNanoseconds ?? 0, $0) }
        for (_, path) in dated.sorted(by: <).prefix(paths.count / 4) { unlink(path.system) }
    }

    private func path(for key: [String]) -> String { folder.appendingPath(StableHash(of: key).hex) }

    private static func header(for key: [String]) -> [UInt8] {
        let parts = key.map { "\($0.utf8.count)\n\($0)\n" }
        return Array("lesson object \(version) \(key.count)\n\(parts.joined())".utf8)
    }

    private static func checksum(of object: ArraySlice<UInt8>) -> [UInt8] {
        var hash = StableHash()
        for byte in object { hash.add(byte) }
        return Array(hash.hex.utf8)
    }
}
