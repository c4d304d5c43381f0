/* What GCC and Clang call when a check fails, in the words of their own runtime. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

struct place { const char *file; uint32_t line, column; };
/* For an integer, `info` is twice the logarithm of its width, plus one if it has a sign. */
struct type { uint16_t kind, info; char name[1]; };
struct bounds { struct place place; const struct type *array, *index; };

static void begin(const struct place *at) {
    fprintf(stderr, "\n%s:%u:%u: runtime error: ", at->file, (unsigned)at->line, (unsigned)at->column);
}

static void end(const char *words) {
    fprintf(stderr, "%s\n", words);
    fflush(stderr);
    _Exit(1);
}

static long long number(const struct type *type, uintptr_t value) {
    unsigned bits = 1u << (type->info >> 1), spare = 64 - bits;
    if (bits > 8 * sizeof value) return *(const long long *)value;
    if (type->info & 1) return (long long)((unsigned long long)value << spare) >> spare;
    return (long long)value;
}

void __ubsan_handle_out_of_bounds_abort(void *data, void *index) {
    const struct bounds *bounds = data;
    begin(&bounds->place);
    fprintf(stderr, "index %lld out of bounds for type ", number(bounds->index, (uintptr_t)index));
    end(bounds->array->name);
}

void __ubsan_handle_divrem_overflow_abort(void *place, void *left, void *right) {
    begin(place);
    end(right ? "division overflow" : "division by zero");
}

void __ubsan_handle_missing_return(void *place) {
    begin(place);
    end("execution reached the end of a value-returning function without returning a value");
}
