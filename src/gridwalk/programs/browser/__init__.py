"""Running programs where gridwalk itself runs under Pyodide, and there are no processes."""
