import LessonCLI
import LessonPlatform

let arguments: [String] = (0..<Int(CommandLine.argc)).dropFirst().compactMap {
    CommandLine.unsafeArgv[$0].map { String(system: $0) }
}
exit(Program.run(arguments).rawValue)
