import LessonModel
import LessonPlatform
import LessonProcess
import LessonSyntax

/// What one student has handed in: a file, a folder or a zip, opened up.
package struct Handin: Sendable {
    /// `fault` is `nil` for a file that is too large, which is the student's doing.
    private typealias ReadFailure = (name: String, fault: String?)

    /// The files to build together, by their paths within what was handed in.
    package private(set) var files: [Submission.File] = []
    /// What a student or a teacher should know, such as which files were left out.
    package internal(set) var remarks: [String] = []
    /// Why files are built that would otherwise be left out. It matters if they do not compile.
    package internal(set) var doubt: String?
    /// Why this machine could not read a part of it, which is no fault of the student's code.
    package private(set) var readFault: String?
    /// The names of what may be code, and is too large or could not be read.
    package private(set) var unread: [String] = []
    /// The names of all that is no code to grade.
    private var others: [String] = []
    private var unreadTests: [ReadFailure] = []
    private var archives: [(path: String, name: String)] = []
    private var manifestFiles: [Submission.File] = []
    private(set) var manifests: [PackageManifest] = []
    private var namesSeen: Int = 0
    private let ending: String

    private static let mostNames: Int = 5000
    private static let mostFiles: Int = 200
    private static let toolFolders: Set<String> = [
        "__MACOSX", "build", "Build", "DerivedData", "Pods", "Carthage", "venv", "__pycache__",
        "site-packages", "tests",
    ]

    static let ownTests: String = "as the student's own tests"
    static let untouchedStarter: String = "as the untouched starter"
    static let exactCopies: String = "as exact copies of other files"
    static let onlyForApple: String = "since only Apple's systems build them"

    /// - Throws: A fault of this machine's. What is wrong with the files is among `remarks`.
    package init(at path: String, for assignment: Assignment, openedBy grader: Grader)
        throws(Grader.Failure)
    {
        let language = assignment.language
        ending = language.fileExtension
        let isFolder = (try? Files.status(of: path, followingLinks: false).kind) == .folder
        add(path, as: isFolder ? "" : path.fileName)
        try addArchives(for: assignment, openedBy: grader)
        if !files.isEmpty, !others.isEmpty, files.allSatisfy({ $0.isUntouched(for: assignment) }) {
            remarks.append("its code holds no work, and these are not graded: \(others.listing)")
        }
        // A file with a test's name is graded if there is no other.
        for failure in files.isEmpty ? unreadTests : [] { count(failure) }
        manifests = manifestFiles.map { PackageManifest($0, among: files) }
        #if os(Linux)
            leaveOut(Self.onlyForApple, where: AppleInterface.isNeeded)
        #endif
        if language == .python {
            leaveOut(Self.ownTests) { Self.isPythonTest(named: $0.name) }
            remarkOnData()
        }
        if namesSeen > Self.mostNames || files.count > Self.mostFiles {
            files = []
            remarks = [
                "it holds more than \(Self.mostFiles) files of code, or \(Self.mostNames) of any kind"
            ]
        } else if files.isEmpty, !others.isEmpty {
            remarks.append("there is no .\(ending) file to grade, only \(others.listing)")
        } else if files.isEmpty, remarks.isEmpty {
            remarks = ["\(path.fileName.quoted) is empty"]
        }
    }

    /// Links are never followed: one could hand in the solution, or any file of the teacher's.
    private mutating func add(_ path: String, as name: String) {
        namesSeen += 1
        guard namesSeen <= Self.mostNames else { return }
        do {
            switch try Files.status(of: path, followingLinks: false).kind {
            case .folder where !name.isEmpty && Self.isToolFolder(name):
                others.append(name + "/")
            case .folder:
                for child in try Files.names(in: path).sorted() where !child.hasPrefix(".") {
                    add(path.appendingPath(child), as: name.isEmpty ? child : "\(name)/\(child)")
                }
            case .file where isCode(name.fileName):
                let bytes = try Files.read(path, limit: Submission.byteLimit)
                files.append(Submission.File(name: name, bytes: bytes))
            case .file
            where name.fileName == PackageManifest.fileName
                && ending == GradedLanguage.swift.fileExtension:
                others.append(name)
                let bytes = try Files.read(path, limit: Submission.byteLimit)
                manifestFiles.append(Submission.File(name: name, bytes: bytes))
            case .file where name.fileExtension.lowercased() == "zip":
                archives.append((path, name))
            case .file:
                others.append(name)
            case .link, .other:
                remarks.append("\(name.quoted) is a link or a pipe, and is not read")
            }
        } catch {
            noteUnread(name.isEmpty ? path.fileName : name, because: error)
        }
    }

    private mutating func noteUnread(_ name: String, because error: SystemError) {
        let remark = "cannot read \(name.quoted): \(error)"
        remarks.append(remark)
        let failure = ReadFailure(name: name, fault: error.code == EFBIG ? nil : remark)
        if Self.isPythonTest(named: name) {
            unreadTests.append(failure)
        } else {
            count(failure)
        }
    }

    private mutating func count(_ failure: ReadFailure) {
        unread.append(failure.name)
        readFault = readFault ?? failure.fault
    }

    /// Learning platforms put each student's zip into a folder of its own.
    private mutating func addArchives(for assignment: Assignment, openedBy grader: Grader)
        throws(Grader.Failure)
    {
        guard !archives.isEmpty else { return }
        let loose = files
        let looseWork = loose.filter { !$0.isUntouched(for: assignment) }
        let zips = archives.map(\.name).listing
        guard looseWork.allSatisfy({ Self.isPythonTest(named: $0.name) }) else {
            return remarks.append("not opened, since there is other code: \(zips)")
        }
        for (path, name) in archives { try add(archive: path, named: name, openedBy: grader) }

        // An answer may have a test's name, and the zip hold a draft or what was handed out.
        let zipped = files.dropFirst(loose.count)
        let zipHoldsWork = zipped.contains { !$0.isUntouched(for: assignment) }
        let modules = Set(zipped.flatMap { $0.name.pathComponents.map(\.fileStem) })
        let mayBeAnswer = looseWork.contains {
            !zipHoldsWork || !PythonFile($0).isTest(of: modules, in: assignment)
        }
        guard mayBeAnswer else { return }
        files = loose
        remarks.append("left out, since there is other code: \(zips)")
    }

    private mutating func add(archive path: String, named name: String, openedBy grader: Grader)
        throws(Grader.Failure)
    {
        // `unzip` would call a file damaged that it may not open.
        do {
            try Descriptor(opening: path, flags: O_RDONLY).close()
        } catch {
            return noteUnread(name, because: error)
        }
        let scratch = try ScratchFolder.forGrading()
        defer { scratch.remove() }
        switch try Archive(path: path, sandbox: grader.sandbox).extractFiles(
            ending: ending, into: scratch.path)
        {
        case .refused(let reason):
            remarks.append("\(name.quoted) \(reason)")
        case .extracted(let names):
            let before = files.count
            // Two files of one name could not be told apart.
            let taken = Set(files.map(\.name)).subtracting(["__init__.py"])
            let repeatsName = names.contains(where: taken.contains)
            add(scratch.path, as: repeatsName ? name : "")
            if files.count == before { others += names }
        }
    }

    /// Unless that would leave nothing to grade.
    mutating func leaveOut(_ reason: String, where isUnwanted: (Submission.File) -> Bool) {
        guard files.count > 1 else { return }
        let unwanted = files.filter(isUnwanted)
        guard !unwanted.isEmpty, unwanted.count < files.count else { return }
        files.removeAll(where: unwanted.contains)
        remarks.append("left out, \(reason): \(unwanted.map(\.name).listing)")
    }

    /// Code that opens a file of the student's own will not find it.
    private mutating func remarkOnData() {
        guard !others.isEmpty, files.map(\.bytes.count).reduce(0, +) <= Submission.byteLimit else {
            return
        }
        let pieces = Set(files.flatMap { $0.bytes.split { $0.isOne(of: #"'"/\"#) } })
        let named = others.filter {
            !$0.hasSuffix("/") && pieces.contains(ArraySlice($0.fileName.utf8))
        }
        guard !named.isEmpty else { return }
        remarks.append("left out, since code gets only the exercise's data: \(named.listing)")
    }

    /// By the names that pytest looks for.
    private static func isPythonTest(named path: String) -> Bool {
        let name = path.fileName
        guard name.fileExtension.lowercased() == "py" else { return false }
        return name.hasPrefix("test_") || name.hasSuffix("_test.py") || name == "conftest.py"
    }

    private static func isToolFolder(_ path: String) -> Bool {
        let name = path.fileName
        if ["Tests", ".xcodeproj", ".docc"].contains(where: name.hasSuffix) { return true }
        // Among a target's sources, `Build` is a folder like any other.
        if name.lowercased() == "build", path.split(separator: "/").contains("Sources") {
            return false
        }
        return toolFolders.contains(name)
    }

    private func isCode(_ name: String) -> Bool {
        let isManifest =
            [PackageManifest.fileName, "LinuxMain.swift"].contains(name)
            || name.hasPrefix("Package@swift")
        // `virtualenv` writes this one.
        return name.fileExtension.lowercased() == ending && !isManifest
            && name != "activate_this.py"
    }
}

extension PythonFile {
    private static let wordsOfTests: [String] = ["assert", "subprocess", "pytest", "unittest"]

    /// Whether a file that has a test's name is one, and not the answer.
    fileprivate func isTest(of modules: Set<String>, in assignment: Assignment) -> Bool {
        let checked = PythonProject.names(in: assignment.checks.compactMap(\.test))
        let loadsAnswer = PythonImport.all(in: text).contains {
            $0.packages.contains { modules.contains($0) || $0 == PythonScript.usualName.fileStem }
        }
        if loadsAnswer || name.fileName == "conftest.py" { return true }
        return definitions(among: checked).isEmpty
            && Self.wordsOfTests.contains(where: text.includes)
    }
}

extension [String] {
    /// The first few of these paths, quoted, and how many more there are.
    package var listing: String {
        let most = 8
        let rest = count > most ? " and \(count - most) more" : ""
        return prefix(most).map(\.withoutMiddle.quoted).joined(separator: ", ") + rest
    }
}

extension String {
    /// A long path is told from others by its first folder and by its file's name.
    fileprivate var withoutMiddle: String {
        let (start, end) = (14, 25)
        return count > start + end + 1 ? "\(prefix(start))…\(suffix(end))" : self
    }
}
