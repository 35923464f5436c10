import LessonPlatform
import LessonWorkspace

/// Gives each file the settings of the nearest `.lesson.json` in or above its folder.
package struct SettingsFinder {
    /// Files that agree in this share one `Settings`.
    private struct Scope: Hashable {
        let settingsFolder: String?
        let exceptedRules: Set<String>
    }

    private let selection: Settings.Selection
    private let fileTree: FileTree
    /// By folder. It also remembers where there is none.
    private var nearestFiles: [String: SettingsFile?] = [:]
    private var settingsByScope: [Scope: Settings] = [:]

    package init(selection: Settings.Selection, in fileTree: FileTree = .disk) {
        self.selection = selection
        self.fileTree = fileTree
    }

    package mutating func subject(for input: Input) throws(SettingsFile.Invalid) -> Checker.Subject
    {
        // Standard input counts as lying in the current folder.
        let folder = input.parent.isEmpty ? fileTree.absolutePath(of: ".") : input.parent
        let file = try nearestFile(to: folder)
        let scope = Scope(
            settingsFolder: file?.folder, exceptedRules: file?.rulesExcepted(for: input) ?? [])
        if let known = settingsByScope[scope] { return Checker.Subject(input, settings: known) }

        var narrowed = selection
        narrowed.ignored.formUnion(scope.exceptedRules)
        let settings = Settings(file, selection: narrowed)
        settingsByScope[scope] = settings
        return Checker.Subject(input, settings: settings)
    }

    private mutating func nearestFile(to folder: String) throws(SettingsFile.Invalid)
        -> SettingsFile?
    {
        if let known = nearestFiles[folder] { return known }
        let path = folder.appendingPath(SettingsFile.name)
        var found: SettingsFile?
        if fileTree.kind(of: path) == .file {
            found = try SettingsFile(fileTree.input(at: path, parent: folder))
        } else if folder.parentPath != folder {
            found = try nearestFile(to: folder.parentPath)
        }
        nearestFiles[folder] = .some(found)
        return found
    }
}
