import LessonGrading
import LessonPlatform
import LessonSyntax
import LessonWorkspace

/// The students of a class: those who have handed something in, and those on the roster.
struct Roll {
    /// One row of the class's results.
    struct Student: Sendable {
        let name: String
        /// What they have handed in, if anything.
        let path: String?
        /// Unlike the name, no other student has it.
        var pageName: String = ""
    }

    private(set) var students: [Student] = []
    /// Those who have handed something in and are not on the roster.
    private(set) var unlisted: [String] = []

    /// - Parameter own: Paths of the teacher's, which may lie among the submissions.
    init(folder: String, roster: String?, ignoring own: [String]) throws(CommandFailure) {
        let names: [String]
        do {
            names = try Files.names(in: folder)
        } catch {
            throw CommandFailure("cannot read the class's folder \(folder): \(error)")
        }
        let ignored = Set(own.compactMap(Files.resolve))
        for name in names where !name.hasPrefix(".") && name != "__MACOSX" {
            let path = folder.appendingPath(name)
            guard !ignored.contains((Files.resolve(folder) ?? folder).appendingPath(name)) else {
                continue
            }
            let isFolder = Files.kind(of: path) == .folder
            students.append(Student(name: isFolder ? name : Self.withoutEnding(name), path: path))
        }
        if let roster { add(roster: try Self.names(inRoster: roster)) }
        students.sort { one, other in
            guard one.name == other.name else { return one.name.naturallyPrecedes(other.name) }
            return one.path ?? "" < other.path ?? ""
        }
        namePages()
    }

    /// Keeps one stretch of the class, so that the shards' rows, in order, are the whole class's.
    mutating func keep(_ shard: Shard) {
        func edge(_ number: Int) -> Int {
            Int(Double(students.count) * Double(number) / Double(shard.count))
        }
        students = Array(students[edge(shard.number - 1)..<edge(shard.number)])
    }

    private mutating func add(roster: [String]) {
        let listed = Dictionary(roster.map { (Self.words(of: $0), $0) }) { first, _ in first }
        var present = Set<[String]>()
        for student in students {
            // Learning platforms add a number and more to the name, after an underscore.
            let lead = String(student.name.prefix { $0 != "_" })
            let spellings = [student.name, lead].map(Self.words)
            if let match = spellings.first(where: { listed[$0] != nil }) {
                present.insert(match)
            } else {
                unlisted.append(student.name)
            }
        }
        students += listed.filter { !present.contains($0.key) }.map { Student(name: $1, path: nil) }
    }

    private mutating func namePages() {
        var taken = Set<String>()
        for index in students.indices {
            let stem = students[index].name.replacing(bytes: "/", with: "-").prefix(80)
            var name = String(stem)
            var number = 1
            while !taken.insert(name.lowercased()).inserted {
                number += 1
                name = "\(stem)-\(number)"
            }
            students[index].pageName = name + ".txt"
        }
    }

    private static func withoutEnding(_ name: String) -> String {
        ["swift", "py", "sql"].contains(name.fileStem.fileExtension)
            ? name.fileStem.fileStem : name.fileStem
    }

    /// So that `Ada Byron` is `ada-byron`.
    private static func words(of name: String) -> [String] {
        name.lowercased().split { !$0.isLetter && !$0.isNumber }.map(String.init)
    }

    /// A name on each line. In a spreadsheet, it is the first column.
    private static func names(inRoster path: String) throws(CommandFailure) -> [String] {
        let source: SourceText
        do {
            source = SourceText(decoding: try Files.read(path, limit: Limits.fileBytes))
        } catch {
            throw CommandFailure("cannot read the roster \(path): \(error)")
        }
        guard source.firstUndecodable == nil, !source.looksBinary else {
            throw CommandFailure("the roster \(path) is not UTF-8 text", help: "Save it as that.")
        }
        let isSheet = ["csv", "tsv"].contains(path.fileExtension.lowercased())
        let names = source.string.lines.map { line in
            guard isSheet else { return line.trimmed }
            if line.hasPrefix("\"") { return line.dropFirst().prefix { $0 != "\"" }.trimmed }
            return line.prefix { !",;\t".contains($0) }.trimmed
        }
        let hasHeading = ["name", "student", "full name"].contains(names.first?.lowercased())
        return names.dropFirst(hasHeading ? 1 : 0).filter { !$0.isEmpty }
    }
}
