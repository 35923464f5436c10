import LessonLocale
import LessonPlatform

/// Every file that a workspace can see: the disk, text in memory, or text laid over the disk.
///
/// Whoever looks for a neighbour, a settings file or a baseline asks here and never the disk
/// itself, so that an unsaved buffer counts exactly as it would if it were saved.
package struct FileTree: Sendable {
    /// What is at a path.
    struct Status {
        let kind: Files.Kind
        /// Tells a folder that is reached by two routes. What is only in memory has one route.
        var identity: Files.Identity?
    }

    /// A name in a folder.
    struct Child {
        let name: String
        /// Set if the child is known to be a regular file, which saves asking for its status.
        let origin: Input.Origin?
    }

    package static let disk: FileTree = .init(readsDisk: true)
    /// An empty tree whose current folder is its root.
    package static let memory: FileTree = .init(readsDisk: false)

    private let readsDisk: Bool
    /// By the absolute path of the folder, and then by name.
    private var buffers: [String: [String: [UInt8]]] = [:]

    private init(readsDisk: Bool) {
        self.readsDisk = readsDisk
    }

    package mutating func setBytes(_ bytes: [UInt8], at path: String) {
        buffers[absolutePath(of: path.parentPath), default: [:]][path.fileName] = bytes
    }

    package mutating func removeBytes(at path: String) {
        let folder = absolutePath(of: path.parentPath)
        buffers[folder]?[path.fileName] = nil
        if buffers[folder]?.isEmpty == true { buffers[folder] = nil }
    }

    /// `nil` where there is nothing.
    package func kind(of path: String) -> Files.Kind? {
        try? status(of: path).kind
    }

    /// Whether it is certain that nothing is there, as it is not in a folder that cannot be entered.
    package func lacks(_ path: String) -> Bool {
        do {
            _ = try status(of: path)
            return false
        } catch {
            return error.meansAbsence
        }
    }

    /// The file at a path, whether or not there is one.
    ///
    /// - Parameter parent: The absolute path of its folder, if the caller has it.
    package func input(at path: String, parent: String? = nil) -> Input {
        let parent = parent ?? absolutePath(of: path.parentPath)
        if let bytes = buffer(at: path) {
            return Input(path: path, parent: parent, origin: .memory(bytes))
        }
        let origin: Input.Origin = readsDisk ? .disk : .unreadable(SystemError(ENOENT))
        return Input(path: path, parent: parent, origin: origin)
    }

    /// The path from the root, with every link followed. Its last steps need not exist.
    package func absolutePath(of path: String) -> String {
        if readsDisk, let resolved = Files.resolve(path) { return resolved }
        guard path.parentPath != path else { return "/" }
        let parent = absolutePath(of: path.parentPath)
        return switch path.fileName {
        case ".": parent
        case "..": parent.parentPath
        case let name: parent.appendingPath(name)
        }
    }

    func status(of path: String) throws(SystemError) -> Status {
        if buffer(at: path) != nil { return Status(kind: .file) }
        do throws(SystemError) {
            guard readsDisk else { throw SystemError(ENOENT) }
            let status = try Files.status(of: path)
            return Status(kind: status.kind, identity: status.identity)
        } catch {
            guard !childrenInMemory(of: path).isEmpty else { throw error }
            return Status(kind: .folder)
        }
    }

    /// The paths of the folders in `root` that are named like a language.
    package func languageFolders(in root: String) -> [String] {
        let names = (try? children(of: root))?.map(\.name) ?? []
        return names.filter { LanguageTag($0).namesLanguageFolder }.map(root.appendingPath)
    }

    /// What a folder holds, in the byte order of the names.
    func children(of folder: String) throws(SystemError) -> [Child] {
        let inMemory = childrenInMemory(of: folder)
        guard !inMemory.isEmpty else { return try childrenOnDisk(of: folder) }
        // A folder that holds only unsaved files need not be on the disk yet.
        let onDisk = (try? childrenOnDisk(of: folder)) ?? []
        let byName = Dictionary((inMemory + onDisk).map { ($0.name, $0) }) { first, _ in first }
        return byName.values.sorted { $0.name.utf8.lexicographicallyPrecedes($1.name.utf8) }
    }

    private func buffer(at path: String) -> [UInt8]? {
        guard !buffers.isEmpty else { return nil }
        return buffers[absolutePath(of: path.parentPath)]?[path.fileName]
    }

    private func childrenOnDisk(of folder: String) throws(SystemError) -> [Child] {
        guard readsDisk else { return [] }
        return try Files.entries(in: folder).map {
            Child(name: $0.name, origin: $0.isFile ? .disk : nil)
        }
    }

    /// The buffers in a folder, and the folders in it that lead to others, some more than once.
    private func childrenInMemory(of folder: String) -> [Child] {
        guard !buffers.isEmpty else { return [] }
        let absolute = absolutePath(of: folder)
        let steps = absolute.pathComponents
        let files = buffers[absolute, default: [:]].map { Child(name: $0, origin: .memory($1)) }
        let folders = buffers.keys
            .map(\.pathComponents)
            .filter { $0.count > steps.count && $0.starts(with: steps) }
            .map { Child(name: $0[steps.count], origin: nil) }
        return files + folders
    }
}
