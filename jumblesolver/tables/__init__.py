"""Reading tables as people save or paste them: word lists, token tables and rubrics."""
