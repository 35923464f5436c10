import LessonGrading
import LessonModel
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
        /// What the roster calls them.
        var rosterName: String?
    }

    private(set) var students: [Student] = []
    /// Where the submissions and the roster do not match one to one.
    private(set) var warnings: [String] = []

    /// - Parameter own: Paths of the teacher's, which may lie among the submissions.
    init(folder: String, roster: String?, ignoring own: [String]) throws(CommandFailure) {
        let names: [String]
        do {
            names = try Files.names(in: folder)
        } catch {
            throw CommandFailure(
                "cannot read the class's folder \(folder): \(error)",
                help: folder.fileExtension == "zip" ? "Unpack it, and name that folder." : nil)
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
        leaveOutReceipts()
        if let roster { add(try RosterSheet(path: roster)) }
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

    /// The pages in a folder of feedback that this class's would not replace.
    func stalePages(in folder: String, besides roster: String?) -> [String] {
        let pages = Set(students.map(\.pageName) + [roster?.fileName ?? ""])
        let names = (try? Files.names(in: folder)) ?? []
        return names.filter { $0.fileExtension == "txt" && !pages.contains($0) }.sorted()
    }

    /// A receipt's row must not pass for the mark of a student who has handed in files.
    private mutating func leaveOutReceipts() {
        let receipts = Set(students.compactMap { SubmissionName($0.name).receipt })
        let before = students.count
        students.removeAll { receipts.contains($0.name) && $0.path?.fileExtension == "txt" }
        guard students.count < before else { return }
        warnings.append(
            "left out, as Blackboard's receipts: \((before - students.count).counting("text file"))"
        )
    }

    private mutating func add(_ sheet: RosterSheet) {
        if sheet.isGuessed {
            warnings.append(
                "only the roster's first column is read, since no header such as `name`, or "
                    + "`first name` and `last name`, says where the names are")
        }
        let roster = Roster(sheet.rows, submissions: students.map(\.name))
        let names = sheet.rows.map(\.name)
        var submissions = [[String]](repeating: [], count: names.count)
        var unlisted: [String] = []
        for index in students.indices {
            let name = students[index].name
            let match = roster.match(name)
            // Of two students with one name, each takes one submission.
            guard
                let place = match.owners.first(where: { submissions[$0].isEmpty })
                    ?? match.owners.first
            else {
                unlisted.append(name)
                continue
            }
            submissions[place].append(name)
            students[index].rosterName = names[place]
            if match.isGuess {
                warnings.append(
                    "\([name].inFull) counts for \(names[place]), by a guess from a part of its name"
                )
            }
            let rivals = (match.owners + match.others).filter { $0 != place }
            warn(that: name, countsFor: names[place], andNotFor: rivals.map { names[$0] })
        }
        if !unlisted.isEmpty { warnings.append("not on the roster: " + unlisted.inFull) }
        for (name, own) in zip(names, submissions) {
            if own.isEmpty { students.append(Student(name: name, path: nil, rosterName: name)) }
            warnOfSeveral(own, from: name)
        }
    }

    private mutating func warn(
        that submission: String, countsFor name: String, andNotFor rivals: [String]
    ) {
        guard !rivals.isEmpty else { return }
        let whose = rivals.allSatisfy { $0 == name } ? " of that name" : ": " + rivals.listing
        warnings.append(
            "\([submission].inFull) counts for \(name), and may be another student's\(whose)")
    }

    private mutating func warnOfSeveral(_ submissions: [String], from name: String) {
        guard submissions.count > 1 else { return }
        warnings.append(
            """
            \(name) has several submissions, each graded by itself: \(submissions.inFull). \
            To grade them together, put them in one folder, under the names that the student gave \
            them.
            """)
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
        GradedLanguage.allCases.map(\.fileExtension).contains(name.fileStem.fileExtension)
            ? name.fileStem.fileStem : name.fileStem
    }
}

extension [String] {
    /// Any part of a submission's name may be what tells it from another.
    fileprivate var inFull: String { map { "\"\($0)\"" }.joined(separator: ", ") }
}
