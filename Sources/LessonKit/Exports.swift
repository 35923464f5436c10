// Only what these modules mark `public` reaches a client.
@_exported import LessonGrader
@_exported import LessonLint
@_exported import LessonModel
@_exported import LessonQuiz
