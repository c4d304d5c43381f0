def choose(samples, suspects, nameable):
    return None
