"""The arguments of each command, apart from its module so that parsing imports little."""
