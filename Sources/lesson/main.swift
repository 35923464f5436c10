import LessonCLI
import LessonPlatform

exit(Program.run(Array(CommandLine.arguments.dropFirst())).rawValue)
