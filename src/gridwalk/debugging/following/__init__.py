"""Find the first wrong value in a program's variables.

view       a part of the true state, such as the board or the sharks
source     a variable, or a part of one such as `snake.dir`
selection  the way to take a view's rows out of some sources
code       how the program writes one column: with an offset, or with labels of its own
reading    a view, a selection and its codes
history    the values that a selection takes in one run, in order
alignment  where a history holds the view's true values, as a subsequence
departure  the first true value that a reading misses, and what it holds instead
"""
