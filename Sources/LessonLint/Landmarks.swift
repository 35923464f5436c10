import LessonSyntax
import LessonWorkspace

/// A part of a file that an editor's outline lists.
package struct Landmark: Sendable {
    package enum Kind: Sendable {
        case heading, question, exercise
    }

    package let name: String
    package let kind: Kind
    package let location: Location
}

extension LintFile {
    /// The headings, questions and exercises, in the order of the file.
    package var landmarks: [Landmark] {
        var found: [(name: String, kind: Landmark.Kind, place: Place)] = []
        if let body {
            found += body.html.headings.map { ($0.text, .heading, body.place($0.node.range)) }
        }
        for section in root?["sections"].values ?? [] {
            let name = section["title"].string ?? section["id"].string ?? ""
            found.append((name, .heading, .value(section)))
        }
        for question in questions {
            found.append((reading(at: question["q"]) ?? "", .question, .value(question.node)))
        }
        for (exercise, node) in exercises {
            let name = exercise.title.isBlank ? reading(at: node["prompt"]) ?? "" : exercise.title
            found.append((name, .exercise, .value(node)))
        }
        return zip(found, loaded.locations(of: found.map(\.place)))
            .map {
                Landmark(
                    name: $0.name.collapsingSpaces.abridged(to: 60), kind: $0.kind, location: $1)
            }
            .sorted { $0.location.start < $1.location.start }
    }

    /// Where the file says what it is, or else its start.
    package var opening: Location {
        loaded.location(of: root.map { .value($0["id"].exists ? $0["id"] : $0) } ?? .startOfFile)
    }

    /// The heading that a link's fragment leads to.
    package func location(ofFragment fragment: String) -> Location? {
        let id = loaded.draft?.anchors.id(for: fragment) ?? fragment.percentDecoded
        guard let body, let heading = body.html.headings.first(where: { $0.id == id }) else {
            return nil
        }
        return loaded.location(of: body.place(heading.node.range))
    }

    /// The part of `original` that the part at a position was translated from.
    package func location(ofPartAt position: Position, in original: LintFile) -> Location? {
        let translation = Translation(self, of: original, in: "")
        let pairs = translation.bodies.pairs + translation.pairsOutsideBody
        let begun = zip(pairs, loaded.locations(of: pairs.map(\.own.place)))
            .filter { $1.start <= position }
        let nearest = begun.max { $0.1.start < $1.1.start }
        return nearest.map { original.loaded.location(of: $0.0.original.place) }
    }
}
