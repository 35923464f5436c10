import LessonPlatform

/// Finds the files that paths stand for.
package struct FolderWalk: Sendable {
    /// A path that was named and is not there.
    package struct MissingPath: Error, Sendable {
        package let path: String
        package let cause: SystemError
    }

    /// Each file once, in the order of the paths and then by name.
    package private(set) var inputs: [Input] = []
    package private(set) var missing: [MissingPath] = []
    /// Dot folders and `node_modules`.
    package private(set) var foldersPassedOver: Int = 0
    private var visitedFolders: Set<Files.Identity> = []
    /// Where each file stands in `inputs`, by absolute path. Only needed when several paths may overlap.
    private var places: [String: Int]?

    package init(_ paths: [String]) {
        if paths.count > 1 { places = [:] }
        for path in paths {
            do {
                let status: Files.Status = try Files.status(of: path)
                guard status.kind == .folder else {
                    add(Input(path: path), in: Files.resolve(path.parentPath) ?? "")
                    continue
                }
                walk(path, absolute: Files.resolve(path) ?? path, identity: status.identity, isContent: false)
            } catch {
                missing.append(MissingPath(path: path, cause: error))
            }
        }
    }

    private mutating func walk(_ folder: String, absolute: String, identity: Files.Identity, isContent: Bool) {
        guard visitedFolders.insert(identity).inserted else { return }
        let layout: Input = Input(path: folder, parent: absolute)
        let isContent: Bool = isContent || layout.folder != nil
        let entries: [(name: String, isFile: Bool)]
        do {
            entries = try Files.entries(in: folder)
        } catch {
            return inputs.append(layout.sibling(path: folder, origin: .unreadable(error), isExpected: true))
        }
        for (name, isFile) in entries {
            let path: String = folder.appendingPath(name)
            let isHidden: Bool = name.utf8.first == UInt8(ascii: ".")
            let isJSON: Bool = !isHidden && name.fileExtension == "json"
            if isFile {
                if isJSON { add(layout.sibling(path: path, origin: .disk, isExpected: isContent), in: absolute) }
                continue
            }
            do {
                let status: Files.Status = try Files.status(of: path)
                if status.kind == .folder, isHidden || name == "node_modules" {
                    foldersPassedOver += 1
                } else if status.kind == .folder {
                    walk(path, absolute: absolute.appendingPath(name), identity: status.identity, isContent: isContent)
                } else if isJSON {
                    // Opening a pipe or a device could wait for ever.
                    let origin: Input.Origin = status.kind == .file ? .disk : .unreadable(SystemError(ESPIPE))
                    add(layout.sibling(path: path, origin: origin, isExpected: isContent), in: absolute)
                }
            } catch {
                if isJSON {
                    add(layout.sibling(path: path, origin: .unreadable(error), isExpected: isContent), in: absolute)
                }
            }
        }
    }

    private mutating func add(_ input: Input, in folder: String) {
        guard places != nil else { return inputs.append(input) }
        let absolute: String = folder.appendingPath(input.path.fileName)
        if let earlier = places?[absolute] {
            if input.isExpected { inputs[earlier].isExpected = true }
        } else {
            places?[absolute] = inputs.count
            inputs.append(input)
        }
    }
}
