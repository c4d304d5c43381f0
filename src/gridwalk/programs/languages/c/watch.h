/* The calls that are added to a C or C++ program. */
enum { GW_LARGE = 1 << 16 };

/* A live variable, which a pointer or a reference may change. */
typedef struct gw_held {
    int slot, has_value;
    gw_address address;
    const gw_shape *shape;
    /* A small value as it was last seen. The slot may since have seen a deeper call's. */
    long long bits;
    struct gw_held *outer;
} gw_held;

typedef struct {
    const char *name;
    gw_node *nodes;
    /* The bytes of a value with no pointers in it, which are quicker to compare. */
    char *bytes;
    gw_size size;
    int kind, is_too_large;
    gw_held *held;
} gw_slot;

static gw_slot gw_slots[GW_SLOTS];
/* Where the latest variable that was seen is, or points. */
static gw_address gw_latest;
static int gw_owed;
static void gw_globals(void);
static void gw_keep_parameter(int slot, gw_address address, const gw_shape *shape);

static void *gw_copy(void *old, const void *source, gw_size size) {
    return __builtin_memcpy(__builtin_realloc(old, size + 1), source, size);
}

static void gw_look(int line, gw_slot *slot, gw_address address, const gw_shape *shape) {
    gw_size size = shape->size;
    gw_held *held = slot->held;
    if (held && held->address == address) {
        held->has_value = 1;
        if (size <= sizeof held->bits) __builtin_memcpy(&held->bits, address, size);
    }
    if (slot->is_too_large) return;
    if (slot->size == size && slot->kind == shape->kind)
        if (!__builtin_memcmp(slot->bytes, address, size)) return;
    gw_now.used = gw_now.depth = gw_now.is_indirect = gw_now.is_too_large = 0;
    gw_put(address, shape);
    if ((slot->is_too_large = gw_now.is_too_large)) gw_now.used = 0, gw_add('?', 0);
    slot->kind = gw_now.is_indirect ? 0 : shape->kind;
    if (slot->kind) slot->bytes = (char *)gw_copy(slot->bytes, address, slot->size = size);
    if (slot->nodes ? gw_same(slot->nodes, gw_now.nodes) : gw_now.nodes->tag == '?') return;
    /* A call has ticked since the statement did. */
    if (line != gw_trace.line) gw_count(line);
    gw_text("[\""), gw_text(slot->name), gw_text("\",");
    gw_write(gw_now.nodes, slot->nodes);
    gw_letter(']');
    slot->nodes = (gw_node *)gw_copy(slot->nodes, gw_now.nodes, gw_now.used * sizeof(gw_node));
    gw_end_event();
}

static int gw_may_have_changed(const gw_held *held, int is_near) {
    gw_size size = held->shape->size;
    char kind = held->shape->kind;
    if (is_near && size > GW_LARGE && (gw_size)(gw_latest - held->address) >= size) return 0;
    if (!held->has_value) return gw_filled(held->address, size) > 0;
    if (size > sizeof held->bits || kind == '*' || kind == 'T' || kind == '{') return 1;
    return __builtin_memcmp(&held->bits, held->address, size) != 0;
}

/* With `is_near`, a large array is compared only if the latest variable lies in it. */
static void gw_sweep(int line, int is_near) {
    gw_slot *slot;
    for (slot = gw_slots; slot < gw_slots + GW_SLOTS; slot++)
        if (slot->held && gw_may_have_changed(slot->held, is_near))
            gw_look(line, slot, slot->held->address, slot->held->shape);
}

/* Nothing can follow a `return`, so its writes are looked for at the next call. */
static void gw_owe(int line) { gw_owed = line; }

static void gw_settle(void) {
    int line = gw_owed;
    gw_owed = 0;
    if (line) gw_sweep(line, 0);
}

static void gw_tick(int line) {
    gw_settle();
    gw_count(line);
}

static void gw_see(int line, int slot, const char *name, gw_address address, const gw_shape *shape) {
    gw_settle();
    gw_slots[slot].name = name;
    gw_latest = shape->kind == '*' ? *(gw_address *)address : address;
    gw_look(line, gw_slots + slot, address, shape);
}

/* A variable with no value is zeroed, so that its unused parts do not show as noise. */
static void gw_declare(gw_held *held, int line, int slot, const char *name, gw_address address,
                       const gw_shape *shape, int has_value) {
    has_value |= shape->has_constructor;
    if (!has_value) __builtin_memset((char *)address, 0, shape->size);
    gw_slots[slot].name = name;
    if (held) {
        held->slot = slot, held->address = address, held->shape = shape, held->has_value = 0;
        held->outer = gw_slots[slot].held;
        gw_slots[slot].held = held;
    } else if (has_value) gw_keep_parameter(slot, address, shape);
    if (has_value) gw_see(line, slot, name, address, shape);
}

static void gw_drop(gw_held *held) { gw_slots[held->slot].held = held->outer; }

static void gw_global(int line, int slot, const char *name, gw_address address,
                      const gw_shape *shape) {
    if (line != gw_trace.line) gw_count(line);
    gw_declare((gw_held *)__builtin_malloc(sizeof(gw_held)), line, slot, name, address, shape, 1);
}

__attribute__((destructor)) static void gw_finish(void) { gw_hurry(); }

#define GW_HOLD(name) gw_held name __attribute__((cleanup(gw_drop)))

#ifndef __cplusplus
/* The learner may define `int` as something else. */
typedef int gw_int;
#define GW_KIND(code)                                                                             \
    _Generic((code), char: 'c', signed char: 'i', short: 'i', gw_int: 'i', long: 'i',             \
             long long: 'i', _Bool: 'u', unsigned char: 'u', unsigned short: 'u', unsigned: 'u',  \
             unsigned long: 'u', unsigned long long: 'u', float: 'f', double: 'f', default: '?')
#define GW_SCALAR(code) &(gw_shape){GW_KIND(code), sizeof(code)}
#define GW_ARRAY(code, ...) &(gw_shape){'[', sizeof(code), __VA_ARGS__}
#define GW_POINTER(...) &(gw_shape){'*', sizeof(void *), __VA_ARGS__}
#define GW_FIELD(code, name, ...) {#name, __builtin_offsetof(__typeof__(code), name), __VA_ARGS__}
#define GW_STRUCT(code, ...) &(gw_shape){'{', sizeof(code), 0, (gw_field[]){__VA_ARGS__}}
#endif
