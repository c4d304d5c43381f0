// The calls that report details in C++. Each passes on a reference as it is, and moves the rest.
#define GW_NULL nullptr

namespace gridwalk_watch {

template <class T>
auto show(int site, const T &value, Rank<2>) -> decltype(gw_put_string(value.c_str(), value.size())) {
    gw_now.used = gw_now.is_too_large = 0;
    gw_put_string(value.c_str(), value.size());
    gw_report(site);
}

// What stands for one bit of a `vector<bool>` or a `bitset`.
template <class T>
auto show(int site, const T &bit, Rank<1>) -> decltype(void(((T *)0)->flip()), void(bool(bit))) {
    gw_test(site, bool(bit));
}

template <class T> void show(int site, const T &value, Rank<0>) {
    gw_detail(site, (gw_address)&value, Shape<T>::get()->kind, sizeof value);
}

template <class T> void show_at(int site, gw_address at) { show(site, *(const T *)at, Rank<2>()); }
template <class T> void expect(int site, const T &place) {
    gw_pending[site].address = (gw_address)&place, gw_pending[site].show = show_at<T>;
}

}  // namespace gridwalk_watch

template <class T> T gw_note(int site, T &&value) {
    if (gw_trace.has_details) gridwalk_watch::show(site, value, gridwalk_watch::Rank<2>());
    return static_cast<T &&>(value);
}

template <class T> T &&gw_later(int site, T &&place) {
    if (gw_trace.has_details) gridwalk_watch::expect(site, place);
    return static_cast<T &&>(place);
}

template <class T> T gw_written_after(int site, T &&value) {
    gw_written(site);
    return static_cast<T &&>(value);
}

template <class T> T gw_blank_after(int site, T &&value) {
    gw_blank(site);
    return static_cast<T &&>(value);
}

template <class T> T &&gw_extracted(int site, T &&stream) {
    if (!stream.fail()) gw_written(site);
    return static_cast<T &&>(stream);
}
