"""A die that steers itself and scores regions."""

NUMBER = 23288
