import Foundation
import Testing

@testable import TestSupport

/// Release 0.1.0 wrote both fixtures: a log of work on the bundled course in its three languages,
/// and its own report on that log. However the course changes, none of that work may go missing.
@Suite struct ReleasedProgressTests {
    private struct Report: Decodable {
        struct Section: Decodable {
            let units: [Unit]
        }

        struct Unit: Decodable, Hashable {
            let id: String
            let status: String
            let score: Double?
        }

        struct Item: Decodable, Hashable {
            let unit: String
            let position: Int
            let answers: Int
            let misses: Int
        }

        let sections: [Section]
        let items: [Item]

        var begunUnits: Set<Unit> { Set(sections.flatMap(\.units).filter { $0.status != "new" }) }
    }

    @Test func theWorkThatTheReleaseLoggedIsAllThere() throws {
        let released: Report = try decode(Project.fixture("progress-1-course-report.json"))
        let home = try Scratch([
            ".data/lesson/progress.jsonl": Project.fixture("progress-1-course.jsonl")
        ])
        let run = try Invocation(["progress", "--format", "json"], in: home)
        let report: Report = try decode(run.output)

        #expect(run.remarks == "")
        #expect(released.items.count == 26)
        #expect(Set(report.items) == Set(released.items))
        #expect(report.begunUnits == released.begunUnits)
    }
}
