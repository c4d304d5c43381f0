"""What runs under Pyodide. Its page is in reports/web/site."""
