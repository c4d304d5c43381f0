"""From "wrong answer" to a small failing input and the mistake behind it."""
