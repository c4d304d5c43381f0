"""Say why a value is what it is, or why a write did not happen.

place      a variable, or one cell or field of it
step       one execution of a statement, named by its first tick
graph      what each step depends on: the writes that it read, and the tests that let it run
slice      the steps that a wrong value depends on, each with a weight
spectrum   which lines ran where runs went wrong, and which where they were still right
fact       what one step did, with its values; it is shown only if it holds in the trace
"""
