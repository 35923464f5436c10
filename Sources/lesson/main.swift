import LessonCLI
import LessonPlatform

guard CommandLine.argc > 0 else { exit(Program.reportLostArguments().rawValue) }
let arguments: [String] = (0..<Int(CommandLine.argc)).dropFirst().compactMap {
    CommandLine.unsafeArgv[$0].map { String(system: $0) }
}
exit(Program.run(arguments).rawValue)
