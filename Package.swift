// swift-tools-version: 6.0
import PackageDescription

let package: Package = Package(
    name: "LessonKit",
    platforms: [.macOS(.v14)],
    products: [
        .library(name: "LessonKit", targets: ["LessonKit"]),
        .executable(name: "lesson", targets: ["lesson"]),
    ],
    targets: [
        .target(name: "LessonPlatform"),
        .target(name: "LessonSyntax"),
        .target(name: "LessonModel", dependencies: ["LessonSyntax"]),
        .target(name: "LessonMarkdown", dependencies: ["LessonText"]),
        .target(name: "LessonLoading", dependencies: ["LessonMarkdown", "LessonPlatform"]),
        .target(name: "LessonLint", dependencies: ["LessonLoading"]),
        .target(name: "LessonExchange", dependencies: ["LessonLint"]),
        .target(name: "LessonText", dependencies: ["LessonModel"]),
        .target(name: "LessonQuiz", dependencies: ["LessonModel"]),
        .target(name: "LessonContent", dependencies: ["LessonLoading"], path: "Content", plugins: ["BundleContent"]),
        .target(name: "LessonProgress", dependencies: ["LessonPlatform", "LessonQuiz"]),
        .target(name: "Terminal", dependencies: ["LessonPlatform"]),
        .target(name: "SandboxLauncher"),
        .target(name: "Sandbox", dependencies: ["LessonPlatform", "SandboxLauncher"]),
        .target(name: "LessonGrader", dependencies: ["LessonModel", "Sandbox"]),
        .target(name: "LessonVerify", dependencies: ["LessonGrader", "LessonLint"]),
        .target(name: "LessonKit", dependencies: ["LessonGrader", "LessonLint", "LessonQuiz", "LessonText"]),
        .target(
            name: "LessonCLI",
            dependencies: ["LessonContent", "LessonExchange", "LessonVerify", "LessonProgress", "Terminal"]),
        .executableTarget(name: "lesson", dependencies: ["LessonCLI"]),
        .executableTarget(name: "ContentBundler"),
        .plugin(name: "BundleContent", capability: .buildTool(), dependencies: ["ContentBundler"]),
        .target(
            name: "FuzzTargets", dependencies: ["LessonExchange", "LessonGrader", "LessonProgress", "Terminal"],
            path: "Tests/FuzzTargets"),
        .testTarget(
            name: "LessonKitTests", dependencies: ["FuzzTargets", "LessonKit", "LessonCLI", "lesson"],
            exclude: ["Fixtures"]),
    ]
)
