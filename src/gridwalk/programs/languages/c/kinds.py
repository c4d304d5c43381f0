"""The suffixes of C and C++."""

C_SOURCES: tuple[str, ...] = (".c",)
CPP_SOURCES = (".cpp", ".cc", ".cxx")
HEADERS = (".h", ".hpp", ".hh", ".hxx", ".inc", ".inl", ".ipp", ".tpp")
