import LessonModel
import LessonSyntax

/// What a program says of its value checks: a line for each event, with the check's name.
package struct ValueEvents {
    /// How a check ended, with the program's description of the value or the error.
    enum Report: Equatable {
        case gave(String)
        /// The setup threw or returned, so the call was never made.
        case setupFailed(String)
    }

    private(set) var hasStarted: Bool = false
    /// By name. Only the first counts, so that code cannot try one value after another.
    private(set) var reports: [String: Report] = [:]

    package init(_ stream: [UInt8]) {
        // What follows the last line break was cut short.
        for line in stream.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
            .dropLast()
        {
            let parts = line.split(
                separator: UInt8(ascii: " "), maxSplits: 2, omittingEmptySubsequences: false
            )
            .map { String(decoding: $0, as: UTF8.self) }
            if parts[0] == "checkStarted" { hasStarted = true }
            guard parts.count == 3, reports[parts[1]] == nil else { continue }
            if parts[0] == "gave" { reports[parts[1]] = .gave(parts[2]) }
            if parts[0] == "setupFailed" { reports[parts[1]] = .setupFailed(parts[2]) }
        }
    }
}
