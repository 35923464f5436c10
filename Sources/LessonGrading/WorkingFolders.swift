import LessonPlatform
import LessonProcess

extension ScratchFolder {
    /// Makes one, or fails as a grader does.
    package static func forGrading() throws(Grader.Failure) -> ScratchFolder {
        try Grader.Failure.catching("make a folder in \(parent)") { () throws(SystemError) in
            try ScratchFolder()
        }
    }
}

extension FolderTree {
    /// Fails if the disk is all but full, which may be why something went wrong in `folder`.
    ///
    /// A tool that cannot write may say anything or just crash, so the disk itself is asked.
    static func requireRoom(in folder: String) throws(Grader.Failure) {
        var disk = statvfs()
        // Some file systems report no size at all.
        guard statvfs(folder.system, &disk) == 0, disk.f_blocks > 0 else { return }
        let freeBytes = Double(disk.f_bavail) * Double(disk.f_frsize)
        let hasInodes = disk.f_files == 0 || disk.f_favail > 16
        guard freeBytes < Double(2 << 20) || !hasInodes else { return }
        throw Grader.Failure(
            description: "the disk that holds \(folder) is full",
            help: "Make room on it, or set TMPDIR and XDG_CACHE_HOME to folders on another.")
    }

    /// Makes a folder anew with only these files in it, so that no run sees what another has left.
    static func renew(_ folder: String, holding files: [(name: String, bytes: [UInt8])] = [])
        throws(Grader.Failure)
    {
        remove(folder)
        try Grader.Failure.catching("make \(folder)") { () throws(SystemError) in
            try Files.makeFolders(folder, mode: 0o700)
            for file in files {
                let path = folder.appendingPath(file.name)
                guard Files.kind(of: path) == nil else { continue }
                try Files.makeFolders(path.parentPath, mode: 0o700)
                try Files.create(path, with: file.bytes)
            }
        }
    }
}

extension GradingRequest {
    /// The path of a new folder with these files in it.
    func makeFolder(named name: String, holding files: [(name: String, bytes: [UInt8])])
        throws(Grader.Failure) -> String
    {
        let home = folder.appendingPath(name)
        try FolderTree.renew(home, holding: files)
        return home
    }
}
