// Only what these modules mark `public` reaches a client.
@_exported import LessonCore
@_exported import LessonGrading
