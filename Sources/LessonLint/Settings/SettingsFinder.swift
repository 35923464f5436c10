import LessonLoading
import LessonPlatform
import LessonSyntax

/// Gives each file the settings of the nearest `.lesson.json` in or above its folder.
package struct SettingsFinder {
    private let selection: Settings.Selection
    private var files: [String: SettingsFile?] = [:]
    private var settings: [String: Settings] = [:]

    package init(selection: Settings.Selection) { self.selection = selection }

    package mutating func subject(for input: Input) throws(SettingsFile.Invalid) -> Checker.Subject {
        let file: SettingsFile? = try nearest(to: input.parent.isEmpty ? Files.resolve(".") ?? "/" : input.parent)
        let exceptions: [Int] = file?.exceptions(covering: input.absolutePath) ?? []
        let key: String = (file?.folder ?? "") + exceptions.map { "\n\($0)" }.joined()
        if let known = settings[key] { return Checker.Subject(input, settings: known) }
        let made: Settings = Settings(file, selection: selection, exceptions: exceptions)
        settings[key] = made
        return Checker.Subject(input, settings: made)
    }

    private mutating func nearest(to folder: String) throws(SettingsFile.Invalid) -> SettingsFile? {
        if let known = files[folder] { return known }
        let path: String = folder.appendingPath(SettingsFile.name)
        var found: SettingsFile?
        if Files.kind(of: path) == .file {
            found = try SettingsFile(Input(path: path, parent: folder))
        } else if folder.parentPath != folder {
            found = try nearest(to: folder.parentPath)
        }
        files[folder] = .some(found)
        return found
    }
}

extension Settings {
    package convenience init(_ file: SettingsFile?, selection: Selection = Selection(), exceptions: [Int] = []) {
        var selection: Selection = selection
        selection.ignored.formUnion(exceptions.flatMap { file?.exceptions[$0].ignored ?? [] })
        self.init(
            levels: file?.levels ?? [:], selection: selection, style: file?.style ?? HouseStyle(),
            baseline: file?.baseline)
    }
}
