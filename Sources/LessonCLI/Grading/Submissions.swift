import LessonPlatform
import LessonSyntax
import LessonWorkspace

/// The files that `grade` is given, with folders opened up.
struct Submissions {
    private(set) var files: [String] = []
    /// Links and pipes in folders. A link could hand in the solution, or have an error quote any
    /// file of the teacher's.
    private(set) var refused: Set<String> = []

    /// The other files in the folders.
    private(set) var passedOver: [String] = []

    private let ending: String

    init(_ paths: ArraySlice<String>, ending: String) {
        self.ending = ending
        for path in paths {
            if Files.kind(of: path) == .folder { add(folder: path) } else { files.append(path) }
        }
    }

    /// Keeps every `count`th file from the shard's own.
    mutating func keep(_ shard: Shard) {
        files = files.indices.filter { $0 % shard.count == shard.number - 1 }.map { files[$0] }
    }

    private mutating func add(folder: String) {
        let names: [String]
        do { names = try Files.names(in: folder) } catch {
            // Reading it as a file reports the cause, and the other submissions are still graded.
            return files.append(folder)
        }
        for name in names.sorted(by: { $0.naturallyPrecedes($1) })
        where !name.hasPrefix(".") && name != "__MACOSX" {
            let path = folder.appendingPath(name)
            let kind = try? Files.status(of: path, followingLinks: false).kind
            if kind == .folder {
                add(folder: path)
            } else if name.fileExtension == ending, name != "Package.swift" {
                files.append(path)
                if kind == .link || kind == .other { refused.insert(path) }
            } else {
                passedOver.append(path)
            }
        }
    }
}
