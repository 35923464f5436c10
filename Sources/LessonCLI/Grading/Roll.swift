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
        if let roster { add(try Roster(path: roster)) }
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

    private mutating func add(_ roster: Roster) {
        let places = students.map { roster.place(ofSubmission: $0.name) }
        unlisted = zip(students, places).filter { $1 == nil }.map(\.0.name)
        let absent = Set(roster.names.indices).subtracting(places.compactMap { $0 })
        students += absent.map { Student(name: roster.names[$0], path: nil) }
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
}
