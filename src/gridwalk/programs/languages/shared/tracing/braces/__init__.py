"""C, C++, Java and JavaScript, which are watched by adding calls to the source."""
