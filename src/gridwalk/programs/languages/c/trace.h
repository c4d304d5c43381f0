/* The trace file of a C or C++ program. No header is included, since its names could clash with
   the learner's, so library functions are declared under names of our own. */
#if !defined(__clang__)
#pragma GCC optimize("O0")
#endif
#define GW_QUOTE(text) #text
#define GW_TEXT(text) GW_QUOTE(text)
#define GW_LIBRARY(name) __asm__(GW_TEXT(__USER_LABEL_PREFIX__) #name)

typedef __SIZE_TYPE__ gw_size;
typedef const char *gw_address;
typedef void (*gw_handler)(int);

#ifdef __cplusplus
extern "C" {
#endif
#ifdef _WIN32
void *gw_wfopen(const unsigned short *, const unsigned short *) GW_LIBRARY(_wfopen);
#endif
void *gw_fopen(const char *, const char *) GW_LIBRARY(fopen);
void gw_setbuf(void *, char *) GW_LIBRARY(setbuf);
gw_size gw_fwrite(const void *, gw_size, gw_size, void *) GW_LIBRARY(fwrite);
int gw_fgetc(void *) GW_LIBRARY(fgetc);
int gw_fclose(void *) GW_LIBRARY(fclose);
gw_handler gw_signal(int, gw_handler) GW_LIBRARY(signal);
int gw_raise(int) GW_LIBRARY(raise);
void gw_exit(int) GW_LIBRARY(exit);
#ifdef __cplusplus
}
#endif

enum { GW_MOST_TICKS = 0, GW_MOST_BYTES = 0, GW_MOST_DETAIL_BYTES = 0 };
enum { GW_BUFFER = 1 << 14, GW_LONGEST_NUMBER = 32 };

static struct {
    void *file;
    char buffer[GW_BUFFER];
    int used, line, is_hurried, is_over, has_details, is_open, has_calls, scale;
    long ticks, bytes, detail_bytes;
} gw_trace;

static void gw_flush(void) {
    if (gw_trace.file && !gw_trace.is_over)
        gw_fwrite(gw_trace.buffer, 1, gw_trace.used, gw_trace.file);
    gw_trace.bytes += gw_trace.used;
    gw_trace.used = 0;
}

static void gw_letter(char letter) {
    if (gw_trace.used == GW_BUFFER) gw_flush();
    gw_trace.buffer[gw_trace.used++] = letter;
}

static void gw_text(const char *text) {
    while (*text) gw_letter(*text++);
}

static void gw_number(long long number) {
    char digits[GW_LONGEST_NUMBER];
    int count = 0;
    unsigned long long rest = number < 0 ? -(unsigned long long)number : number;
    if (number < 0) gw_letter('-');
    do digits[count++] = '0' + rest % 10;
    while (rest /= 10);
    while (count) gw_letter(digits[--count]);
}

/* From now on the program may end without warning. */
static void gw_hurry(void) {
    gw_trace.is_hurried = 1;
    gw_flush();
}

static void gw_crash(int number) {
    gw_flush();
    gw_signal(number, 0);
    gw_raise(number);
}

static void *gw_open_file(char letter) {
#ifdef _WIN32
    const unsigned short path[] = GW_WIDE_PATH, mode[] = {(unsigned short)letter, 'b', 0};
    return gw_wfopen(path, mode);
#else
    const char mode[] = {letter, 'b', 0};
    return gw_fopen(GW_PATH, mode);
#endif
}

static void gw_open(void) {
#ifdef _WIN32
    enum { ILLEGAL = 4, ARITHMETIC = 8, SEGMENT = 11, ABORT = 22 };
    static const int crashes[] = {ILLEGAL, ARITHMETIC, SEGMENT, ABORT, 0};
#else
    enum { ILLEGAL = 4, TRAP, ABORT, LINUX_BUS, ARITHMETIC, MAC_BUS = 10, SEGMENT };
    static const int crashes[] = {ILLEGAL, TRAP, ABORT, LINUX_BUS, ARITHMETIC, MAC_BUS, SEGMENT, 0};
#endif
    const int *crash;
    void *request;
    if (gw_trace.is_open) return;
    gw_trace.is_open = 1;
    if ((request = gw_open_file('r'))) {
        gw_trace.has_details = gw_fgetc(request) == ' ';
        gw_trace.has_calls = (gw_trace.scale = gw_fgetc(request)) > 0;
        gw_fclose(request);
    }
    if (!gw_trace.has_calls) gw_trace.scale = 1;
    gw_trace.file = gw_open_file('w');
    if (gw_trace.file) gw_setbuf(gw_trace.file, 0);
    for (crash = crashes; *crash; crash++) gw_signal(*crash, gw_crash);
    gw_letter(gw_trace.has_details ? ' ' : '\n');
    gw_flush();
}

static void gw_end_event(void) {
    gw_text(",\n");
    if (gw_trace.is_hurried) gw_flush();
    if (gw_trace.is_over) return;
    if (gw_trace.ticks >= GW_MOST_TICKS * gw_trace.scale ||
        gw_trace.bytes + gw_trace.used - gw_trace.detail_bytes >= GW_MOST_BYTES * gw_trace.scale) {
        gw_text("null,\n");
        gw_flush();
        gw_trace.is_over = 1;
        gw_exit(0);
    }
}

static void gw_report_output(void);

static void gw_count(int line) {
    if (!gw_trace.ticks++) gw_open();
    if (gw_trace.has_calls) gw_report_output();
    gw_number(gw_trace.line = line);
    gw_end_event();
}
