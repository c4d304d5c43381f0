"""From "wrong answer" to the smallest failing input and the mistake behind it."""
