/* Snapshots of values. A snapshot is a run of nodes, each followed by the nodes of its parts. */
enum { GW_LONG_ARRAY = 0, GW_MOST_PARTS = 0, GW_MOST_DEPTH = 0 };
enum { GW_BUCKETS = 1 << 12, GW_ALIGNMENT = 16, GW_ZEROS = 256 };

typedef struct gw_shape gw_shape;
typedef struct { const char *name; gw_size offset; const gw_shape *shape; } gw_field;
struct gw_shape {
    /* [ array, * pointer, { struct, i signed, u unsigned, c char, f float, T template */
    char kind;
    gw_size size;
    const gw_shape *inner;
    const gw_field *fields;
    void (*put)(gw_address);
    int has_constructor;
};

typedef struct {
    /* A tag of the trace, or # number, . float, " string, n field name, ? unknown */
    int tag, count, span, is_zero;
    long long value;
} gw_node;

static struct {
    gw_node *nodes;
    int used, depth, is_indirect, is_too_large;
    gw_address path[GW_MOST_DEPTH + 1];
} gw_now;

/* The blocks on the heap. Only a pointer to one of these is safe to follow. */
typedef struct gw_block { void *start; gw_size size; struct gw_block *next; } gw_block;
static gw_block *gw_blocks[GW_BUCKETS];

static gw_block **gw_find(const void *start) {
    gw_block **link = &gw_blocks[(gw_size)start / GW_ALIGNMENT % GW_BUCKETS];
    while (*link && (*link)->start != start) link = &(*link)->next;
    return link;
}

static void *gw_keep(void *start, gw_size size) {
    gw_block **link = gw_find(start);
    if (start && !*link) *link = (gw_block *)__builtin_calloc(1, sizeof(gw_block));
    if (start && *link) (*link)->start = start, (*link)->size = size;
    return start;
}

static void *gw_forget(void *start) {
    gw_block **link = gw_find(start), *block = *link;
    if (block) *link = block->next, __builtin_free(block);
    return start;
}

static void *gw_calloc(gw_size count, gw_size size) {
    return gw_keep(__builtin_calloc(count, size), count * size);
}
static void *gw_malloc(gw_size size) { return gw_calloc(1, size); }
static void *gw_realloc(void *start, gw_size size) {
    return gw_keep(__builtin_realloc(gw_forget(start), size), size);
}
static void gw_free(void *start) { __builtin_free(gw_forget(start)); }

static int gw_add(int tag, long long value) {
    gw_node *node;
    if (!gw_now.nodes) gw_now.nodes = (gw_node *)__builtin_calloc(GW_MOST_PARTS, sizeof(gw_node));
    if (gw_now.used == GW_MOST_PARTS) gw_now.is_too_large = 1, gw_now.used--;
    node = gw_now.nodes + gw_now.used;
    node->tag = tag, node->count = 0, node->span = 1, node->value = value;
    node->is_zero = tag == '#' && !value;
    return gw_now.used++;
}

/* Ends the container that was added at `at`. */
static void gw_close(int at) {
    gw_node *node = gw_now.nodes + at;
    int part, count = 0, kept = 0, end = at + 1;
    if (gw_now.is_too_large) return;
    for (part = at + 1; part < gw_now.used; part += gw_now.nodes[part].span) {
        count++;
        if (!gw_now.nodes[part].is_zero) kept = count, end = part + gw_now.nodes[part].span;
    }
    if (node->tag == 'L' && node->value > GW_LONG_ARRAY) count = kept, gw_now.used = end;
    node->is_zero = node->tag == 'L' && node->value && !kept;
    node->count = count, node->span = gw_now.used - at;
}

static void gw_put_string(const char *text, gw_size length) {
    int at = gw_add('"', 0);
    while (length-- && !gw_now.is_too_large) gw_add('#', (unsigned char)*text++);
    gw_close(at);
}

/* How many bytes come before the last zeros. */
static gw_size gw_filled(gw_address start, gw_size size) {
    static const char zeros[GW_ZEROS] = {0};
    while (size >= GW_ZEROS && !__builtin_memcmp(start + size - GW_ZEROS, zeros, GW_ZEROS))
        size -= GW_ZEROS;
    while (size && !start[size - 1]) size--;
    return size;
}

static void gw_put(gw_address address, const gw_shape *shape);

static void gw_put_array(gw_address start, gw_size length, const gw_shape *shape) {
    int at = gw_add('L', length);
    gw_size index, size = shape->size;
    if (length > GW_LONG_ARRAY && size) length = (gw_filled(start, length * size) + size - 1) / size;
    for (index = 0; index < length && !gw_now.is_too_large; index++)
        gw_put(start + index * size, shape);
    gw_close(at);
}

static void gw_put_pointer(gw_address target, const gw_shape *shape) {
    gw_block *block = *gw_find(target);
    int depth = 0;
    gw_now.is_indirect = 1;
    while (depth < gw_now.depth && gw_now.path[depth] != target) depth++;
    if (!block || !shape->size || block->size < shape->size) gw_add('?', 0);
    else if (depth < gw_now.depth || depth == GW_MOST_DEPTH) gw_add('?', 0);
    else {
        gw_now.path[gw_now.depth++] = target;
        if (block->size == shape->size && (shape->kind == '{' || shape->kind == 'T'))
            gw_put(target, shape);
        else
            gw_put_array(target, block->size / shape->size, shape);
        gw_now.depth--;
    }
}

static long long gw_integer(gw_address at, gw_size size, int is_signed) {
    if (size == sizeof(char)) return is_signed ? *(signed char *)at : *(unsigned char *)at;
    if (size == sizeof(short)) return is_signed ? *(short *)at : *(unsigned short *)at;
    if (size == sizeof(int)) return is_signed ? (long long)*(int *)at : *(unsigned *)at;
    return *(long long *)at;
}

static void gw_put(gw_address address, const gw_shape *shape) {
    char kind = shape->kind;
    if (kind == 'i' || kind == 'u' || (kind == 'c' && !*address)) {
        gw_add('#', gw_integer(address, shape->size, kind == 'i'));
    } else if (kind == 'c') {
        gw_put_string(address, 1);
    } else if (kind == 'f') {
        double number = shape->size == sizeof(float) ? *(float *)address : *(double *)address;
        long long bits;
        __builtin_memcpy(&bits, &number, sizeof bits);
        gw_add(number - number == 0 ? '.' : '?', bits);
    } else if (kind == '[' && shape->inner->size) {
        gw_put_array(address, shape->size / shape->inner->size, shape->inner);
    } else if (kind == '*') {
        gw_put_pointer(*(gw_address *)address, shape->inner);
    } else if (kind == '{') {
        const gw_field *field;
        int at = gw_add('R', 0);
        for (field = shape->fields; field->name; field++) {
            gw_add('n', (gw_size)field->name);
            gw_put(address + field->offset, field->shape);
        }
        gw_close(at);
    } else if (kind == 'T') {
        shape->put(address);
    } else {
        gw_add('?', 0);
    }
}

static int gw_same(const gw_node *one, const gw_node *other) {
    return one->span == other->span && !__builtin_memcmp(one, other, one->span * sizeof *one);
}

static int gw_is_container(const gw_node *node) { return node->tag >= 'A' && node->tag <= 'Z'; }

static void gw_write_head(char tag, const gw_node *node) {
    gw_text("[\""), gw_letter(tag), gw_text("\","), gw_number(node->value);
}

static void gw_write_scalar(const gw_node *node) {
    char text[GW_LONGEST_NUMBER];
    double number;
    int index;
    if (node->tag == '#') {
        gw_number(node->value);
    } else if (node->tag == '.') {
        __builtin_memcpy(&number, &node->value, sizeof number);
        __builtin_snprintf(text, sizeof text, "%.17g", number);
        gw_text(text);
    } else if (node->tag == 'n') {
        gw_letter('"'), gw_text((const char *)(gw_size)node->value), gw_letter('"');
    } else if (node->tag == '"') {
        gw_letter('"');
        for (index = 1; index < node->span; index++) {
            int letter = node[index].value, is_plain = letter >= ' ' && letter != '"' && letter != '\\';
            __builtin_snprintf(text, sizeof text, is_plain ? "%c" : "\\u%04x", letter);
            gw_text(text);
        }
        gw_letter('"');
    } else {
        gw_text("null");
    }
}

static const gw_node *gw_skip(const gw_node *part, int count) {
    while (count-- > 0) part += part->span;
    return part;
}

/* Writes what the trace needs to make `now` from `old`, which may be missing. */
static void gw_write(const gw_node *now, const gw_node *old) {
    const gw_node *part = now + 1, *was;
    int index, count = now->count;
    if (!gw_is_container(now)) {
        gw_write_scalar(now);
        return;
    }
    if (!old || old->tag != now->tag) {
        gw_write_head(now->tag, now);
    } else if (old->count == count) {
        gw_write_head('P', now);
        for (index = 0, was = old + 1; index < count; index++, part += part->span, was += was->span)
            if (!gw_same(part, was))
                gw_letter(','), gw_number(index), gw_letter(','), gw_write(part, was);
        count = 0;
    } else {
        const gw_node *end;
        int most = count < old->count ? count : old->count, front = 0, back = 0;
        for (was = old + 1; front < most && gw_same(part, was); front++)
            part += part->span, was += was->span;
        end = gw_skip(part, count - most), was = gw_skip(was, old->count - most);
        for (index = front; index < most; index++, end += end->span, was += was->span)
            back = gw_same(end, was) ? back + 1 : 0;
        gw_write_head('C', now);
        gw_letter(','), gw_number(front), gw_letter(','), gw_number(back);
        count -= front + back;
    }
    for (; count > 0; count--, part += part->span) gw_letter(','), gw_write(part, 0);
    gw_letter(']');
}
