"""Speed, memory and strength, measured. Run `python -m benchmarks [SECTION...]`."""
