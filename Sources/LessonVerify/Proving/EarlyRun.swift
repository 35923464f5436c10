import LessonGrading
import LessonProcess

/// A lesson's first run, made on a spare core while its blocks are still being compiled.
///
/// It guesses that the blocks compile. It only counts if the very same program is then asked for.
struct EarlyRun {
    private let program: BlockProgram
    private let isAlone: Bool
    private let work: SideWork<Execution, Grader.Failure>

    init(_ program: BlockProgram, isAlone: Bool, compiler: CachingCompiler) {
        self.program = program
        self.isAlone = isAlone
        work = SideWork(partOf: compiler.cancellation) { cancellation throws(Grader.Failure) in
            var compiler = compiler
            compiler.cancellation = cancellation
            return try compiler.run(program, isAlone: isAlone)
        }
    }

    /// `nil` if the guess was wrong.
    func execution(of wanted: BlockProgram, isAlone: Bool) throws(Grader.Failure) -> Execution? {
        guard isAlone == self.isAlone, wanted.traits == program.traits,
            wanted.source(isMarked: true) == program.source(isMarked: true)
        else {
            end()
            return nil
        }
        return try work.value()
    }

    func end() { work.end() }
}
