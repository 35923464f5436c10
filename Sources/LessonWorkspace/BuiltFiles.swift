/// A lesson or a course, as far as it tells a draft from the JSON that is built from it.
package protocol Buildable {
    var input: Input { get }
    var id: String { get }
    /// In lowercase.
    var languageName: String { get }
    var isCourse: Bool { get }
    /// Empty if it names none.
    var statedCourseID: String { get }
}

extension Array where Element: Buildable {
    /// For the index of each JSON file that shares its id and language with a draft, the draft's.
    package var draftsOfBuiltFiles: [Int: Int] {
        let drafts = indices.filter { self[$0].input.isNamedAsDraft }
        guard !drafts.isEmpty else { return [:] }
        let built = Dictionary(grouping: Set(indices).subtracting(drafts).sorted()) { self[$0].id }
        var pairs: [Int: Int] = [:]
        for index in drafts {
            let draft = self[index]
            let namesakes = built[draft.id, default: []].filter {
                self[$0].isCourse == draft.isCourse && pairs[$0] == nil
                    && !self[$0].isOfAnotherCourse(than: draft)
            }
            // A draft that names no language takes that of the folder which it is built into.
            let candidates = namesakes.filter {
                self[$0].languageName == draft.languageName
                    || (draft.languageName.isEmpty && namesakes.count == 1)
            }
            // Two sites in one run may each have a lesson by this name.
            let nearest = candidates.max {
                self[$0].input.stepsShared(with: draft.input)
                    < self[$1].input.stepsShared(with: draft.input)
            }
            if let nearest { pairs[nearest] = index }
        }
        return pairs
    }
}

extension Buildable {
    /// Within one site, another `courseId` is more likely an edit that has not been built yet.
    fileprivate func isOfAnotherCourse(than draft: Self) -> Bool {
        let ids = [statedCourseID, draft.statedCourseID]
        return !ids.contains("") && ids[0] != ids[1]
            && !(draft.input.parent + "/").hasPrefix(input.siteRoot + "/")
    }
}

extension Input {
    fileprivate func stepsShared(with other: Input) -> Int {
        zip(parent.split(separator: "/"), other.parent.split(separator: "/"))
            .prefix { $0 == $1 }.count
    }
}
