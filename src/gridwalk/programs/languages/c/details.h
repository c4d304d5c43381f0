/* The calls that report reads, writes and conditions. */

/* A place that is about to be written, and how to show it afterwards. */
static struct {
    gw_address address;
    char kind;
    gw_size size;
    void (*show)(int, gw_address);
} gw_pending[GW_SITES];

/* Reports the snapshot that has just been taken. */
static void gw_report(int site) {
    long before = gw_trace.bytes + gw_trace.used;
    gw_letter('['), gw_number(site), gw_letter(',');
    if (gw_now.is_too_large) gw_text("null");
    else gw_write_scalar(gw_now.nodes);
    gw_text("],\n");
    gw_trace.detail_bytes += gw_trace.bytes + gw_trace.used - before;
    if (gw_trace.detail_bytes >= GW_MOST_DETAIL_BYTES * gw_trace.scale) {
        gw_text("false,\n");
        gw_trace.detail_bytes += sizeof "false,\n" - 1;
        gw_trace.has_details = 0;
    }
    if (gw_trace.is_hurried) gw_flush();
}

/* The value is loaded before anything is written, since loading it may crash. */
static void gw_detail(int site, gw_address address, char kind, gw_size size) {
    gw_shape shape = {kind, size, 0, 0, 0, 0};
    gw_now.used = gw_now.is_too_large = 0;
    if (kind == 'i' || kind == 'u' || kind == 'c' || kind == 'f') gw_put(address, &shape);
    else gw_add('?', 0);
    gw_report(site);
}

static void gw_blank(int site) {
    if (gw_trace.has_details) gw_detail(site, 0, '?', 0);
}

static int gw_test(int site, int outcome) {
    if (gw_trace.has_details) gw_detail(site, (gw_address)&outcome, 'i', sizeof outcome);
    return outcome;
}

static void gw_written(int site) {
    if (!gw_trace.has_details) return;
    if (gw_pending[site].show) gw_pending[site].show(site, gw_pending[site].address);
    else gw_detail(site, gw_pending[site].address, gw_pending[site].kind, gw_pending[site].size);
}

static int gw_scanned(int site, int position, int count) {
    if (count >= position) gw_written(site);
    return count;
}

static int gw_scanned_into(int site, int position, int count) {
    if (count >= position) gw_blank(site);
    return count;
}

#ifndef __cplusplus
static void gw_expect(int site, gw_address address, char kind, gw_size size) {
    gw_pending[site].address = address, gw_pending[site].kind = kind, gw_pending[site].size = size;
}

#define GW_NULL (void *)0
#define GW_WITH(call, site, at) \
    if (gw_trace.has_details) call(site, (gw_address)at, GW_KIND(*at), sizeof *at)
#define gw_note(site, ...) \
    ({ __auto_type gw_it = (__VA_ARGS__); GW_WITH(gw_detail, site, &gw_it); gw_it; })
#define gw_place(site, ...) \
    (*({ __auto_type gw_at = &(__VA_ARGS__); GW_WITH(gw_detail, site, gw_at); gw_at; }))
#define gw_later(site, ...) \
    (*({ __auto_type gw_at = &(__VA_ARGS__); GW_WITH(gw_expect, site, gw_at); gw_at; }))
#define gw_written_after(site, ...) \
    ({ __auto_type gw_it = (__VA_ARGS__); gw_written(site); gw_it; })
#define gw_blank_after(site, ...) ({ __auto_type gw_it = (__VA_ARGS__); gw_blank(site); gw_it; })
#endif
