// Only what these modules mark `public` reaches a client.
@_exported import LessonLint
@_exported import LessonModel
@_exported import LessonRendering
@_exported import LessonStudy
@_exported import LessonWorkspace
