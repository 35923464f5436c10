import LessonProcess

/// The link that follows a compile. On a spare core it starts first, and waits for the objects.
struct Linking {
    private let linker: Linker
    private let early: SideWork<Compiler.Outcome, Grader.Failure>?

    /// `objects` are names in the build's folder, where each has to appear whole.
    init(_ objects: [String], by plan: BuildPlan, in steps: BuildSteps) {
        linker = Linker(objects: objects, plan: plan, steps: steps)
        early = steps.onSpareCore { steps throws(Grader.Failure) in
            try Linker(objects: objects, plan: plan, steps: steps).linkWhenCompiled()
        }
    }

    /// Call it once all the objects are there.
    func outcome() throws(Grader.Failure) -> Compiler.Outcome {
        guard let early else { return try linker.link() }
        if let outcome = try? early.value(), outcome.succeeded { return outcome }
        // The early link has tried the likely libraries.
        return try linker.linkWithAllLibraries()
    }

    /// Stops what still runs, and removes the objects.
    func end() {
        early?.end()
        linker.removeObjects()
    }
}
