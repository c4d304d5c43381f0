"""An input format, declared once. Kernels read through this, so it imports nothing heavy."""
