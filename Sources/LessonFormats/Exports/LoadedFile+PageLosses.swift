import LessonModel
import LessonSyntax
import LessonWorkspace

extension LoadedFile {
    /// With fewer questions, a key of one letter may well be chance.
    private static let fewestForAPattern: Int = 5

    /// What a web page cannot show of it, each in a sentence.
    package var pageLosses: [String] {
        let documents = (shape?.markup.entries ?? []).map { HTMLDocument($0.text) }
        func elements(_ tags: Set<Tag>) -> [HTMLNode] {
            documents.flatMap { $0.elements(where: tags.contains) }
        }
        let pictures = elements([.img]).count
        let players = documents.flatMap { $0.elements { $0.isMedia && $0 != .img } }.count
        let drawings = elements([.svg]).count(where: Cleaner.changesLook)
        let formulas = elements([.math]).count(where: Cleaner.changesMeaning)
        var losses: [String] = []
        if pictures > 0 {
            losses.append(
                "the page loads no file, so it only describes \(pictures.counting("picture"))")
        }
        if players > 0 {
            losses.append(
                "the page loads no file, so it leaves out \(players.counting("embedded player"))")
        }
        if drawings > 0 {
            losses.append(
                "styles, gradients and HTML are left out of \(drawings.counting("drawing"))")
        }
        if formulas > 0 {
            losses.append(
                "MathML that browsers lack is left out of \(formulas.counting("formula"))")
        }
        return losses
    }

    /// Whether the right option has the same place in each question that could be shuffled.
    package var hasKeyOfOneLetter: Bool {
        let answers = (lesson?.quiz ?? []).filter { $0.kind == nil && !$0.hasFixedOrder }.map(
            \.answer)
        return answers.count >= Self.fewestForAPattern && Set(answers).count == 1
    }
}
