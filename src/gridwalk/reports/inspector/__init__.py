"""The page for questioning a run. Its modules, in reports/web/run, work out every answer.

pane       one program's run, with its source, variables and answers
workspace  the panes of one problem, and the true run beside them
section    one problem on a page: its finding, and then its workspace
address    what follows # in a link: a step, and perhaps a question
"""
