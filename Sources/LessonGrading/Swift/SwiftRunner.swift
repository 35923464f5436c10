import LessonModel
import LessonProcess
import Sandbox

/// Grades Swift with the installed toolchain.
struct SwiftRunner: LanguageRunner {
    let toolchain: Toolchain
    private let options: Grader.Options

    /// Fails where there is no toolchain.
    init(_ options: Grader.Options) throws(Grader.Failure) {
        self.options = options
        toolchain = try Toolchain.find()
    }

    func grade(_ request: GradingRequest) throws(Grader.Failure) -> Grade {
        let compiler = compiler(
            swiftVersion: request.assignment.swiftVersion,
            sandbox: request.sandbox,
            cacheFolder: request.cacheFolder,
            cancellation: request.cancellation)
        return try SwiftGrading(
            request: request, compiler: compiler, compilesInFull: options.compilesInFull
        ).run()
    }

    fileprivate func compiler(
        swiftVersion: Int, sandbox: Sandbox, cacheFolder: String, cancellation: Cancellation
    ) -> Compiler {
        let cache = BuildCache(
            in: cacheFolder,
            toolchain: toolchain,
            swiftVersion: swiftVersion,
            cancellation: cancellation)
        return Compiler(
            toolchain: toolchain,
            sandbox: sandbox,
            swiftVersion: swiftVersion,
            cache: cache,
            usesDriver: options.usesDriver,
            hasSpareCore: options.hasSpareCore,
            cancellation: cancellation,
            onWarming: options.onWarming)
    }
}

extension Grader {
    /// The toolchain that Swift is graded with.
    package var toolchain: Toolchain { get throws(Failure) { try swiftRunner.get().toolchain } }

    /// A compiler with this grader's sandbox and cache, for Swift that is not a submission.
    package func compiler(swiftVersion: Int, until cancellation: Cancellation = .init())
        throws(Failure) -> Compiler
    {
        try swiftRunner.get().compiler(
            swiftVersion: swiftVersion,
            sandbox: sandbox,
            cacheFolder: cacheFolder,
            cancellation: cancellation)
    }
}
