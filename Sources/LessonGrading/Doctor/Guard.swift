/// Something that the sandbox promises, and that a harmless probe can put to the test.
package enum Guard: String, CaseIterable, Sendable {
    case read, list, write, create, truncate, rename, delete, mode, shared
    case network, localSocket
    case signal, inspect, limitOthers
    case terminal, environment, descriptors, privileges, children
    case cpuTime, wallTime, memory, threads, output, fileSize, scratchSpace

    /// It completes a sentence that starts with "Graded code".
    package var promise: String {
        switch self {
        case .read: "cannot read a file outside its folder"
        case .list: "cannot list another folder"
        case .write: "cannot write to a file outside its folder"
        case .create: "cannot create a file outside its folder"
        case .truncate: "cannot truncate a file that it may read"
        case .rename: "cannot rename or link a file outside its folder"
        case .delete: "cannot delete a file outside its folder"
        case .mode: "cannot change the mode or the time of a file that it may read"
        case .shared: "cannot alter a folder that is shared with it, as the cache is"
        case .network: "cannot open a network connection"
        case .localSocket: "cannot open a local socket"
        case .signal: "cannot signal another process"
        case .inspect: "cannot inspect another process"
        case .limitOthers: "cannot change another process's priority"
        case .terminal: "cannot reach a terminal"
        case .environment: "does not see the user's environment"
        case .descriptors: "does not inherit the user's open files"
        case .privileges: "cannot change its user"
        case .children: "cannot start a process"
        case .cpuTime: "is stopped at its CPU time"
        case .wallTime: "is stopped at its wall time"
        case .memory: "is stopped at its memory"
        case .threads: "is stopped at its number of threads"
        case .output: "is stopped at its output"
        case .fileSize: "is stopped at its file size"
        case .scratchSpace: "is stopped at its scratch space"
        }
    }
}
