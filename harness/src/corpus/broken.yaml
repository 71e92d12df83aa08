# Published examples that are truly broken, and so must be denied: at these paths, and nowhere else.
[]
