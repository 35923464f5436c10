// swift-tools-version: 6.0
import PackageDescription

// SwiftPM builds a target again only when a direct dependency has changed. So whatever depends on
// a module that re-exports others names those too, or it would keep the old layout of their types.
let core = [
    "LessonCore", "LessonLint", "LessonModel", "LessonRendering", "LessonStudy", "LessonWorkspace",
]

let package = Package(
    name: "LessonKit",
    platforms: [.macOS(.v14), .iOS(.v17)],
    products: [
        .library(name: "LessonCore", targets: core),
        .library(name: "LessonKit", targets: ["LessonKit", "LessonGrading"] + core),
        .executable(name: "lesson", targets: ["lesson"]),
    ],
    targets: [
        // The core: no process, and no C.
        .target(name: "LessonPlatform"),
        .target(name: "LessonSyntax"),
        .target(name: "LessonLocale"),
        .target(name: "LessonMarkdown", dependencies: ["LessonSyntax"]),
        .target(name: "LessonModel", dependencies: ["LessonLocale", "LessonSyntax"]),
        .target(name: "LessonShape", dependencies: ["LessonModel", "LessonSyntax"]),
        .target(
            name: "LessonDrafts",
            dependencies: ["LessonLocale", "LessonMarkdown", "LessonModel", "LessonSyntax"]),
        .target(
            name: "LessonWorkspace",
            dependencies: [
                "LessonDrafts", "LessonLocale", "LessonModel", "LessonPlatform", "LessonShape",
                "LessonSyntax",
            ]),
        .target(
            name: "LessonFormats",
            dependencies: [
                "LessonDrafts", "LessonLocale", "LessonModel", "LessonPlatform", "LessonShape",
                "LessonSyntax",
                "LessonWorkspace",
            ]),
        .target(
            name: "LessonLint",
            dependencies: [
                "LessonDrafts", "LessonLocale", "LessonModel", "LessonPlatform", "LessonShape",
                "LessonSyntax", "LessonWorkspace",
            ]),
        .target(
            name: "LessonRendering", dependencies: ["LessonLocale", "LessonModel", "LessonSyntax"]),
        .target(
            name: "LessonStudy",
            dependencies: [
                "LessonLocale", "LessonModel", "LessonPlatform", "LessonSyntax", "LessonWorkspace",
            ]),
        .target(
            name: "LessonCore",
            dependencies: [
                "LessonLint", "LessonLocale", "LessonModel", "LessonRendering", "LessonStudy",
                "LessonWorkspace",
            ]),

        // Running code.
        .target(name: "LessonProcess", dependencies: ["LessonPlatform"]),
        .target(name: "SandboxLauncher"),
        .target(
            name: "Sandbox", dependencies: ["LessonPlatform", "LessonProcess", "SandboxLauncher"]),
        .target(
            name: "LessonGrading",
            dependencies: [
                "LessonLocale", "LessonModel", "LessonPlatform", "LessonProcess", "LessonSyntax",
                "Sandbox",
            ]),
        .target(
            name: "LessonKit",
            dependencies: [
                "LessonCore", "LessonGrading", "LessonLint", "LessonModel", "LessonRendering",
                "LessonStudy", "LessonWorkspace",
            ]),
        .target(
            name: "LessonVerify",
            dependencies: [
                "LessonGrading", "LessonLint", "LessonLocale", "LessonModel", "LessonPlatform",
                "LessonProcess", "LessonSyntax", "LessonWorkspace", "Sandbox",
            ]),

        // The program, and the course that it holds.
        .target(
            name: "LessonLanguageServer",
            dependencies: [
                "LessonDrafts", "LessonLint", "LessonLocale", "LessonPlatform",
                "LessonShape", "LessonSyntax", "LessonWorkspace",
            ]),
        .target(name: "Terminal", dependencies: ["LessonPlatform"]),
        .target(
            name: "LessonTerminalUI",
            dependencies: [
                "LessonGrading", "LessonLocale", "LessonModel", "LessonPlatform", "LessonProcess",
                "LessonRendering", "LessonStudy", "LessonSyntax", "LessonWorkspace", "Terminal",
            ]),
        .target(
            name: "LessonContent",
            dependencies: ["LessonLocale", "LessonPlatform", "LessonWorkspace"],
            path: "Content", plugins: ["BundleContent"]),
        .executableTarget(name: "ContentBundler"),
        .plugin(name: "BundleContent", capability: .buildTool(), dependencies: ["ContentBundler"]),
        .target(
            name: "LessonCLI",
            dependencies: [
                "LessonContent", "LessonFormats", "LessonGrading", "LessonLanguageServer",
                "LessonLint", "LessonLocale",
                "LessonModel", "LessonPlatform", "LessonProcess", "LessonRendering", "LessonStudy",
                "LessonSyntax", "LessonTerminalUI", "LessonVerify", "LessonWorkspace", "Sandbox",
            ]),
        .executableTarget(name: "lesson", dependencies: ["LessonCLI", "LessonPlatform"]),

        // Tests.
        .testTarget(
            name: "TestSupport",
            dependencies: [
                "LessonGrading", "LessonLint", "LessonModel", "LessonPlatform", "LessonSyntax",
                "LessonWorkspace", "lesson",
            ]),
        .testTarget(
            name: "FuzzTargets",
            dependencies: [
                "LessonFormats", "LessonGrading", "LessonLanguageServer", "LessonLint",
                "LessonLocale",
                "LessonModel", "LessonPlatform", "LessonRendering", "LessonStudy", "LessonSyntax",
                "LessonTerminalUI", "LessonWorkspace", "Terminal",
            ]),
        .testTarget(
            name: "FuzzTargetTests", dependencies: ["FuzzTargets", "LessonModel", "TestSupport"]),
        .testTarget(
            name: "LessonCLITests",
            dependencies: [
                "LessonCore", "LessonGrading", "LessonKit", "LessonLint", "LessonModel",
                "LessonProcess", "LessonRendering", "LessonStudy", "LessonSyntax",
                "LessonWorkspace", "TestSupport",
            ]),
        .testTarget(
            name: "LessonContentTests",
            dependencies: [
                "LessonContent", "LessonGrading", "LessonLocale", "LessonModel", "LessonStudy",
                "LessonSyntax",
                "LessonWorkspace", "TestSupport",
            ]),
        .testTarget(
            name: "LessonCoreTests",
            dependencies: [
                "LessonCore", "LessonLint", "LessonModel", "LessonRendering", "LessonStudy",
                "LessonWorkspace",
            ], packageAccess: false),
        .testTarget(
            name: "LessonFormatsTests",
            dependencies: [
                "LessonCore", "LessonDrafts", "LessonFormats", "LessonGrading", "LessonKit",
                "LessonLint", "LessonModel", "LessonRendering", "LessonStudy", "LessonSyntax",
                "LessonWorkspace", "TestSupport",
            ]),
        .testTarget(
            name: "LessonGradingTests",
            dependencies: [
                "LessonGrading", "LessonLocale", "LessonModel", "LessonPlatform", "LessonProcess",
                "LessonSyntax",
                "Sandbox", "TestSupport",
            ]),
        .testTarget(
            name: "LessonLanguageServerTests",
            dependencies: ["LessonLanguageServer", "LessonModel", "LessonSyntax"]),
        .testTarget(
            name: "LessonLintTests",
            dependencies: [
                "LessonGrading", "LessonLint", "LessonModel", "LessonPlatform", "LessonProcess",
                "LessonShape",
                "LessonSyntax", "LessonVerify", "LessonWorkspace", "TestSupport",
            ]),
        .testTarget(name: "LessonLocaleTests", dependencies: ["LessonLocale"]),
        .testTarget(
            name: "LessonModelTests",
            dependencies: [
                "LessonLocale", "LessonModel", "LessonShape", "LessonStudy", "LessonSyntax",
                "LessonWorkspace",
                "TestSupport",
            ]),
        .testTarget(name: "LessonPlatformTests", dependencies: ["LessonPlatform"]),
        .testTarget(
            name: "LessonRenderingTests",
            dependencies: [
                "LessonCore", "LessonGrading", "LessonKit", "LessonLint", "LessonModel",
                "LessonPlatform", "LessonProcess", "LessonRendering", "LessonStudy", "LessonSyntax",
                "LessonWorkspace", "TestSupport",
            ]),
        .testTarget(
            name: "LessonStudyTests",
            dependencies: ["LessonModel", "LessonStudy", "LessonWorkspace", "TestSupport"]),
        .testTarget(
            name: "LessonSyntaxTests", dependencies: ["LessonModel", "LessonSyntax", "TestSupport"]),
        .testTarget(
            name: "LessonTerminalUITests",
            dependencies: [
                "LessonGrading", "LessonLocale", "LessonModel", "LessonRendering", "LessonStudy",
                "LessonSyntax", "LessonTerminalUI", "LessonWorkspace", "Terminal", "TestSupport",
            ]),
        .testTarget(
            name: "LessonVerifyTests",
            dependencies: [
                "LessonGrading", "LessonModel", "LessonPlatform", "LessonProcess", "LessonVerify",
                "TestSupport",
            ]),
        .testTarget(
            name: "LessonWorkspaceTests",
            dependencies: [
                "LessonLint", "LessonModel", "LessonPlatform", "LessonWorkspace", "TestSupport",
            ]),
        .testTarget(name: "PackageTests", dependencies: ["TestSupport"]),
        .testTarget(
            name: "ReleasedClientTests",
            dependencies: [
                "LessonCore", "LessonGrading", "LessonKit", "LessonLint", "LessonModel",
                "LessonRendering", "LessonStudy", "LessonWorkspace",
            ], packageAccess: false),
    ]
)
