import LessonPlatform

/// A course's file in each language that has been asked for.
///
/// One file holds all the checkpoints and the final, so they share one reading of it.
final class CourseFiles: Sendable {
    private let filesByPath: Locked<[String: LoadedFile]> = .init([:])

    func file(at input: Input) -> LoadedFile {
        filesByPath.withLock { known in
            let file = known[input.path] ?? LoadedFile(input)
            known[input.path] = file
            return file
        }
    }
}
