/// One program to run, with all that it may see and use.
package struct Job: Sendable {
    /// The most that a job may use.
    package struct Limits: Sendable, Equatable {
        package var cpuSeconds: Double
        /// Of running and of sleeping. Time spent waiting for a core or a disk is not counted.
        package var wallSeconds: Double
        package var memoryBytes: Int
        /// Of standard output and standard error together, and of descriptor 4.
        package var outputBytes: Int
        /// Of descriptor 3. At first it is as much as `outputBytes`.
        package var eventBytes: Int
        package var fileBytes: Int
        /// Of all that is in the job's folder.
        package var scratchBytes: Int
        package var threads: Int = 128

        package init(
            cpuSeconds: Double, wallSeconds: Double, memoryBytes: Int, outputBytes: Int,
            fileBytes: Int,
            scratchBytes: Int
        ) {
            self.cpuSeconds = cpuSeconds
            self.wallSeconds = wallSeconds
            self.memoryBytes = memoryBytes
            self.outputBytes = outputBytes
            eventBytes = outputBytes
            self.fileBytes = fileBytes
            self.scratchBytes = scratchBytes
        }
    }

    /// Lets a job that does several things in turn have its time limits for each of them.
    package struct Laps: Sendable {
        /// The job begins a lap by writing one of these to descriptor 3.
        package let markers: [String]
        /// Further markers are ignored, so a job cannot go on for ever by writing them.
        package let most: Int

        package init(markers: [String], most: Int) {
            self.markers = markers
            self.most = most
        }
    }

    /// Is given all that a job has written to descriptor 3 so far.
    package typealias Listener = @Sendable ([UInt8]) -> Void

    /// The program's absolute path, then its arguments.
    package var arguments: [String]
    /// The working folder, which the job may write to.
    package var folder: String
    package var limits: Limits
    /// All of the environment, as `NAME=value`. Nothing is inherited.
    package var environment: [String] = []
    package var input: [UInt8] = []
    /// More input, which is not known when the job starts. It is asked for until it is not `nil`.
    package var lateInput: (@Sendable () -> [UInt8]?)?
    /// Files and folders that it may read and run.
    package var readable: [String] = []
    package var allowsChildren: Bool = false
    package var laps: Laps = .init(markers: [], most: 0)

    /// Called now and then while the job runs, if it has written more, until that is very much.
    package var onEvents: Listener?

    /// The CPU time of all its laps, and of what comes before the first.
    var totalCPUSeconds: Double { limits.cpuSeconds * Double(laps.most + 1) }

    package init(_ arguments: [String], in folder: String, limits: Limits) {
        self.arguments = arguments
        self.folder = folder
        self.limits = limits
    }
}

/// What became of a job.
package struct JobResult: Sendable {
    /// How the program came to its end.
    package enum Ending: Sendable, Equatable {
        case exited(Int32)
        case signalled(Int32)
        case breached(Breach)
    }

    /// The limit at which it was stopped.
    package enum Breach: Sendable {
        case cpuTime, wallTime, memory, threads, output, events, fileSize, scratchSpace
    }

    package let ending: Ending
    package let output: [UInt8]
    package let errors: [UInt8]
    /// What it wrote to descriptors 3 and 4.
    package let channels: [[UInt8]]

    package var succeeded: Bool { ending == .exited(0) }
    package var outputText: String { String(decoding: output, as: UTF8.self) }
    package var errorText: String { String(decoding: errors, as: UTF8.self) }
}
