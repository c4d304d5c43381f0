/* Reports calls, returns and how much has been printed, for a recording. */
#ifdef __cplusplus
extern "C" {
#endif
int gw_fflush(void *) GW_LIBRARY(fflush);
long gw_lseek(int, long, int) GW_LIBRARY(lseek);
#ifdef __cplusplus
}
#endif
static void gw_flush_cout(void);

typedef struct gw_call {
    const char *scope;
    int number, first_given, given;
    long tick;
    /* The call of the same function that this one interrupts. */
    struct gw_call *outer;
} gw_call;

/* A pointer or a reference that a live call was given. */
typedef struct {
    int slot;
    gw_address address;
    const gw_shape *shape;
} gw_parameter;

static struct {
    gw_call *innermost[GW_SLOTS], *entered;
    gw_parameter *given;
    int count, room;
    long printed;
} gw_calls;

static void gw_report_output(void) {
    enum { STANDARD_OUTPUT = 1, FROM_HERE = 1 };
    long printed;
    gw_flush_cout();
    gw_fflush(0);
    printed = gw_lseek(STANDARD_OUTPUT, 0, FROM_HERE);
    if (printed <= gw_calls.printed) return;
    gw_text("\"="), gw_number(gw_calls.printed = printed), gw_letter('"');
    gw_end_event();
}

static void gw_mark(char sign, const char *scope) {
    gw_letter('"'), gw_letter(sign), gw_text(scope), gw_letter('"');
    gw_end_event();
}

static void gw_enter(gw_call *call, int number, const char *scope) {
    gw_open();
    if (!gw_trace.has_calls) return;
    gw_settle();
    gw_report_output();
    gw_mark('>', scope);
    call->scope = scope, call->number = number, call->tick = gw_trace.ticks + 1;
    call->first_given = gw_calls.count, call->given = 0;
    call->outer = gw_calls.innermost[number];
    gw_calls.innermost[number] = gw_calls.entered = call;
}

static void gw_keep_parameter(int slot, gw_address address, const gw_shape *shape) {
    gw_parameter given = {slot, address, shape};
    if (!gw_calls.entered || gw_calls.entered->tick != gw_trace.ticks) return;
    if (gw_calls.count == gw_calls.room) {
        gw_calls.room = 2 * gw_calls.room + 16;
        gw_calls.given =
            (gw_parameter *)__builtin_realloc(gw_calls.given, gw_calls.room * sizeof given);
    }
    gw_calls.given[gw_calls.count++] = given;
    gw_calls.entered->given++;
}

static void gw_restore(const gw_call *call) {
    gw_slot *slot;
    int at;
    for (slot = gw_slots; slot < gw_slots + GW_SLOTS; slot++)
        if (slot->held && slot->held->has_value &&
            !__builtin_strncmp(slot->name, call->scope, __builtin_strlen(call->scope)))
            gw_look(gw_trace.line, slot, slot->held->address, slot->held->shape);
    for (at = call->first_given; at < call->first_given + call->given; at++) {
        gw_parameter *given = gw_calls.given + at;
        gw_look(gw_trace.line, gw_slots + given->slot, given->address, given->shape);
    }
}

static void gw_leave(gw_call *call) {
    if (!gw_trace.has_calls) return;
    gw_report_output();
    gw_mark('<', call->scope);
    gw_calls.count = call->first_given, gw_calls.entered = 0;
    if ((gw_calls.innermost[call->number] = call->outer)) gw_restore(call->outer);
    gw_mark('|', "");
}

#define GW_CALL(number, scope) \
    gw_call gw_this_call __attribute__((cleanup(gw_leave))); \
    gw_enter(&gw_this_call, number, scope);
