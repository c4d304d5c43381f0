"""From gridwalk, its dependencies and a teacher's folders to the files of a site."""
