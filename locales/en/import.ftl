# Reading a file of questions.
