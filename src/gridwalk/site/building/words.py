"""What the site's scripts say. The rest of its words are in its templates."""

from __future__ import annotations

from gridwalk.text import tr

WORDS = {
    "solved": tr("solved", "a problem"),
    "begun": tr("begun"),
    "solvedCount": tr("{solved} of {total} solved"),
    "level": tr("level {level}"),
    "teachers": tr("class problem"),
    "another": tr("Another problem"),
    "statement": tr("Statement"),
    "noStatement": tr("The statement could not be loaded. Check the connection, and reload."),
    "program": tr("Your program"),
    "rightProgram": tr("A right program"),
    "sample": tr("Example input {n}"),
    "starter": tr("New draft"),
    "draft": tr("Draft of {time}"),
    "confirmDelete": tr("Delete this draft? It cannot be brought back."),
    "twoTabs": tr("Another tab changed this draft. Both versions are kept, in the list of drafts."),
    "opened": tr("{name} is open as a new draft. Earlier drafts stay in the list."),
    "loading": tr("Loading Python…"),
    "working": tr("Working…"),
    "stopped": tr("Stopped."),
    "stuck": tr(
        "Not finished here: the program was still running when its time was up, so it was stopped."
    ),
    "noPython": tr("Python could not be loaded. Check the connection, and try again. ({cause})"),
    "broke": tr(
        "gridwalk could not finish this in the browser, which says nothing about your program. "
        "({cause})"
    ),
    "run": tr("The run, to question"),
    "loaded": tr("Loaded. New drafts: {drafts}. Newly solved: {solved}. Nothing was replaced."),
    "notASave": tr("This is not a file of saved work, or it is damaged. Nothing was loaded."),
    "laterSave": tr("This file was saved by a later version of gridwalk. Nothing was loaded."),
    "offline": tr("This site now works offline too."),
}
