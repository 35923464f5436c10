import Foundation
import PackagePlugin

/// Compiles the course into the binary, so that it is there wherever the binary is.
///
/// A resource bundle would have to be installed beside the binary, and `.embedInCode` takes minutes to compile.
@main
struct BundleContent: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
        let root: URL = context.package.directoryURL.appending(path: "Content")
        let names: [String] = try FileManager.default.subpathsOfDirectory(atPath: root.path)
            .filter {
                $0.hasSuffix(".json") && !$0.split(separator: "/").contains { $0.hasPrefix(".") }
            }.sorted()
        let output: URL = context.pluginWorkDirectoryURL.appending(path: "BundledFiles.swift")
        return [
            .buildCommand(
                displayName: "Bundling the course",
                executable: try context.tool(named: "ContentBundler").url,
                arguments: [output.path, root.path] + names,
                inputFiles: names.map { root.appending(path: $0) },
                outputFiles: [output])
        ]
    }
}
