import Foundation
import Testing

@testable import TestSupport

/// Whom on the roster a submission counts for.
@Suite(.enabled(if: Graders.isAvailable)) struct RosterTests {
    /// The roster's name by the submission's, the names of the absent, and the warnings.
    private func match(_ submissions: [String], with roster: String) throws
        -> (owners: [String: String], absent: [String], remarks: String)
    {
        let folder = try Scratch(["names.csv": roster])
        for name in submissions { try folder.write("class/\(name).txt", "") }
        let lesson = Project.fixturePath("swift-exercise-1.json")
        let run = try Invocation(
            [
                "grade", lesson, "class", "--by-student", "--format", "json", "--roster",
                "names.csv",
            ],
            in: folder)
        var owners: [String: String] = [:]
        var absent: [String] = []
        for line in run.output.split(separator: "\n") {
            let row = try JSONSerialization.jsonObject(with: Data(line.utf8)) as? [String: Any]
            let student = try #require(row?["student"] as? String)
            if row?["file"] as? String == "" {
                absent.append(student)
            } else {
                owners[student] = row?["roster"] as? String
            }
        }
        return (owners, absent, run.remarks)
    }

    @Test func anAccentTellsTwoStudentsApart() throws {
        let result = try match(["Nguyễn Văn Ân_2_file"], with: "Nguyễn Văn An\nNguyễn Văn Ân")
        #expect(result.absent == ["Nguyễn Văn An"])
        #expect(!result.remarks.contains("another student's"))
    }

    @Test(arguments: [
        ("byronada_101_9001_Alan_Turing_sums", "Ada Byron\nAlan Turing", "Ada Byron"),
        ("hw1_ak_2", "Name,Username\nAli Khan,ak\nAmir Khan,ak_2", "Amir Khan"),
        ("hw1_jdoe_asmith", "Name,Username\nJohn Doe,jdoe\nAnn Smith,asmith", "John Doe"),
        ("Thuy Le", "Thúy Lê\nThủy Lê", "Thúy Lê"),
        ("Wei Wang_101_file", "Wei Wang\nWei Wang", "Wei Wang"),
    ])
    func aSubmissionThatFitsSeveralIsNamed(submission: String, roster: String, owner: String) throws
    {
        let result = try match([submission], with: roster)
        #expect(result.owners[submission] == owner)
        #expect(result.remarks.contains("may be another student's"))
    }

    @Test(arguments: ["Ali_Hassan_sums", "Ali Hassan_7_file_Hassan Ali", "Ali Hassan_Ali_Hassan"])
    func aNameWithinALongerOneIsNoRival(submission: String) throws {
        let result = try match([submission], with: "Ali\nHassan\nAli Hassan")
        #expect(result.owners[submission] == "Ali Hassan")
        #expect(!result.remarks.contains("another student's"))
    }

    @Test(arguments: [
        "Identifier,Full name\nParticipant 101,Wei Wang\nParticipant 102,Wei Wang",
        "Student,ID\n  Points Possible,\nWei Wang,101\nWei Wang,102",
    ])
    func aNumberTellsTwoStudentsOfOneNameApart(roster: String) throws {
        let result = try match(["Wei Wang_101_file", "wangwei_101_9001_sums"], with: roster)
        #expect(result.absent == ["Wei Wang"])
        #expect(result.remarks.contains("Wei Wang has several submissions"))
        #expect(!result.remarks.contains("another student's"))
    }

    @Test func aUserNameStandsForItsStudent() throws {
        let classroom = """
            identifier,github_username,github_id,name
            Ada,turing,1,Ada Byron
            Alan Turing,alan-turing,2,
            Grace Hopper,,,
            """
        let result = try match(["sums-alan-turing", "sums-turing"], with: classroom)
        #expect(result.owners == ["sums-alan-turing": "Alan Turing", "sums-turing": "Ada Byron"])
        #expect(result.absent == ["Grace Hopper"])

        let attempt = "Homework 1_a_byron_attempt_2026-09-01-10-52-33_sums"
        let blackboard = try match(
            [attempt], with: "Last Name,First Name,Username\nByron,Ada,a_byron")
        #expect(blackboard.owners == [attempt: "Ada Byron"])
    }

    @Test(arguments: [
        ("Name,Surname\nAda,Byron", "Ada Byron"), ("Name,Surname\nAda Byron,Byron", "Ada Byron"),
        ("First name,Surname\nAli,Ali", "Ali Ali"),
        ("الاسم الاول,الاسم الأخير\nمحمد,علي", "محمد علي"), ("क्रम,नाम\n1,आशा देवी", "आशा देवी"),
    ])
    func aHeaderSaysWhereTheNamesAre(roster: String, name: String) throws {
        let result = try match([name], with: roster)
        #expect(result.owners == [name: name])
        #expect(result.absent == [])
    }

    @Test(arguments: [
        ("Jose_Martin", "Martin Jose\nJosé Martín", "José Martín"),
        (
            "garciajose_LATE_101_9_sums", "Student,ID\nJose Garcia,102\nJosé García,101",
            "José García"
        ),
        ("Sara_Lee_attempt_2", "Name,Username\nSara Lee,sara\nWei Lee,lee", "Sara Lee"),
        ("sums-abyron", "Name,Username\nAda Byron,abyron", "Ada Byron"),
        ("hw1_abyron (1)", "Name,Username\nAda Byron,abyron", "Ada Byron"),
        ("max_ada_byron", "Max\nAda Byron", "Ada Byron"),
        (
            "HW_ada_attempt_2026-09-01-10-52-33_Alan_Turing",
            "Name,Username\nAda Byron,ada\nAlan Turing,alan",
            "Ada Byron"
        ),
        ("Ali Hassan", "Name,الاسم الأول,اسم العائلة\nAli Hassan,علي,حسن", "Ali Hassan"),
    ])
    func theLikeliestStudentGetsIt(submission: String, roster: String, owner: String) throws {
        #expect(try match([submission], with: roster).owners == [submission: owner])
    }

    @Test func aStrangerGetsNobodysUserName() throws {
        let names = ["Sara Lee", "Sara_Lee", "sums-sara-lee", "sums-ada", "sums-alan"]
        let result = try match(
            names, with: "Name,Username\nWei Lee,lee\nAda Byron,ada\nAlan Turing,alan")
        #expect(result.absent == ["Wei Lee"])
    }

    @Test func aReceiptIsNoSecondSubmission() throws {
        let result = try match(
            ["HW_ada_attempt_2026-09-01-10-52-33", "HW_ada_attempt_2026-09-01-10-52-33_sums"],
            with: "Name,Username\nAda Byron,ada")
        #expect(result.owners == ["HW_ada_attempt_2026-09-01-10-52-33_sums": "Ada Byron"])
        #expect(result.remarks.contains("receipts: 1 text file"))
        #expect(result.remarks.contains("Graded 1 student"))
    }

    @Test func aFolderIsNoReceipt() throws {
        let attempt = "HW_ada_attempt_2026-09-01-10-52-33"
        let result = try match(
            [attempt + "/notes", attempt + "_report"], with: "Name,Username\nAda Byron,ada")
        #expect(result.owners[attempt] == "Ada Byron")
    }

    @Test func aLaterNumberPicksAmongNamesakesWithAWarning() throws {
        let result = try match(
            ["Wei Wang_a_102", "Wei Wang_b_102"], with: "Name,ID\nWei Wang,101\nWei Wang,102")
        #expect(result.absent == ["Wei Wang"])
        #expect(result.remarks.contains("by a guess"))
    }

    @Test func theLongestUserNameIsTheGuess() throws {
        let result = try match(
            ["hw-jo-smith"], with: "Name,Username\nAl Brown,smith\nJo Taylor,jo-smith")
        #expect(result.absent == ["Al Brown"])
        #expect(result.remarks.contains("Jo Taylor, by a guess"))
    }

    @Test func aListMayBeNumbered() throws {
        let folder = try Scratch([
            "names.txt": "1. Ada Byron\n• Alan Turing", "class/ada_byron.txt": "",
        ])
        let lesson = Project.fixturePath("swift-exercise-1.json")
        let run = try Invocation(
            ["grade", lesson, "class", "--by-student", "--format", "csv", "--roster", "names.txt"],
            in: folder)
        #expect(!run.remarks.contains("not on the roster"))
        #expect(run.output.contains("\nAlan Turing,"))
    }
}
