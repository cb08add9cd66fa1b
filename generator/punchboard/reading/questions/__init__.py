"""A teacher's question file, in any of the usual formats, becomes a QuestionFile."""
