# Shared by the kernels, which read their input eight bytes at a time.

from libc.string cimport memcpy

ctypedef long long i64
ctypedef unsigned long long u64
ctypedef Py_ssize_t size

cdef extern from "Python.h":
    const bint PY_LITTLE_ENDIAN


cdef inline u64 load_word(const unsigned char *at) noexcept:
    # Eight bytes at any alignment, with the first in the lowest place on every machine.
    cdef u64 word = 0
    cdef int index
    if PY_LITTLE_ENDIAN:
        memcpy(&word, at, 8)
    else:
        for index in range(8):
            word |= <u64>at[index] << 8 * index
    return word


cdef inline bint is_space(unsigned char byte) noexcept:
    return byte == 32 or byte == 10 or byte == 9
