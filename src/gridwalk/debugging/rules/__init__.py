"""Find the rule that a program breaks, from the events of failing and passing inputs.

events.py    what happens in the true run of an input, and its words
samples.py   small inputs, each with its events and the program's outcome
choice.py    which event, if any, explains the failures
finding.py   the result, and the check that it must pass
stage.py     the stage of `debug` that joins these
"""
