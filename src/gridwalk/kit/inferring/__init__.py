"""The shape of an unknown problem's input, learnt from its samples.

layouts    which numbers count which lines
columns    the samples' values, by where they stand
ranges     what each column may hold
traits     what else is true of every sample
shape      all of that as formats, which the kit can shrink in
drawing    new inputs
"""
