// The shapes of C++ types. A container is known by what it can do, so no header is needed.
namespace gridwalk_watch {

template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
typedef Rank<9> Best;
template <bool> struct If {};
template <> struct If<true> { typedef void Yes; };
template <class... T> struct Types {};
// Lets `get<0>(tuple)` parse before <tuple> is included.
template <int> void get();

template <class T> struct Shape;
template <class T> void put(const T &value) { gw_put((gw_address)&value, Shape<T>::get()); }

template <class T> auto put_as(const T &value, Rank<9>) -> decltype(value.gw_fields()) {
    int at = gw_add('R', 0);
    value.gw_fields();
    gw_close(at);
}

template <class T>
auto put_as(const T &value, Rank<8>) -> decltype(gw_put_string(value.c_str(), value.size())) {
    gw_now.is_indirect = 1;
    gw_put_string(value.c_str(), value.size());
}

template <class T> auto put_as(const T &value, Rank<7>) -> decltype(void(value.second)) {
    int at = gw_add('L', 2);
    put(value.first), put(value.second);
    gw_close(at);
}

template <class T, class Inner = typename T::container_type> void put_as(const T &value, Rank<6>) {
    struct Opened : T {
        static const Inner &of(const T &adaptor) { return adaptor.*&Opened::c; }
    };
    put(Opened::of(value));
}

template <class T, class = typename T::mapped_type> void put_as(const T &value, Rank<5>) {
    int at = gw_add('D', 0);
    gw_now.is_indirect = 1;
    for (auto item = value.begin(); item != value.end(); ++item) put(item->first), put(item->second);
    gw_close(at);
}

template <class T> void put_each(char tag, const T &value) {
    int at = gw_add(tag, value.size());
    gw_now.is_indirect = 1;
    for (auto item = value.begin(); item != value.end() && !gw_now.is_too_large; ++item)
        put<typename T::value_type>(*item);
    gw_close(at);
}

// A multiset's `insert` returns no pair, and it is shown as a list.
template <class T>
auto put_as(const T &value, Rank<4>) -> decltype(void(((T *)0)->insert(*value.begin()).second)) {
    put_each('S', value);
}

template <class T> auto put_as(const T &value, Rank<3>) -> decltype(void(*value.data())) {
    gw_now.is_indirect = 1;
    gw_put_array((gw_address)value.data(), value.size(), Shape<typename T::value_type>::get());
}

template <class T, class = typename T::value_type>
auto put_as(const T &value, Rank<2>) -> decltype(void(value.begin()), void(value.size())) {
    put_each('L', value);
}

template <class T> auto put_as(const T &bits, Rank<1>) -> decltype(void(bits.test(bits.size()))) {
    int at = gw_add('L', bits.size());
    for (gw_size index = 0; index < bits.size(); index++) gw_add('#', bits.test(index));
    gw_close(at);
}

template <int Index, class T> void put_from(const T &, Types<>) {}
template <int Index, class T, class First, class... Rest>
void put_from(const T &tuple, Types<First, Rest...>) {
    put(get<Index>(tuple));
    put_from<Index + 1>(tuple, Types<Rest...>());
}

template <template <class...> class Tuple, class... Parts>
auto put_as(const Tuple<Parts...> &value, Rank<1>) -> decltype(void(get<0>(value))) {
    int at = gw_add('L', sizeof...(Parts));
    put_from<0>(value, Types<Parts...>());
    gw_close(at);
}

template <class T> void put_as(const T &, Rank<0>) { gw_add('?', 0); }

template <class T> struct Shape {
    static void put_at(gw_address address) { put_as(*(const T *)address, Best()); }
    static const gw_shape *get() {
        static const gw_shape shape = {
            __is_enum(T) ? 'i' : 'T', sizeof(T), 0, 0, put_at, !__is_trivial(T)};
        return &shape;
    }
};
template <class T> struct Shape<const T> : Shape<T> {};

template <char Kind, class T> struct Plain {
    static const gw_shape *get() {
        static const gw_shape shape = {Kind, sizeof(T), 0, 0, 0, 0};
        return &shape;
    }
};
#define GW_PLAIN(kind, type) template <> struct Shape<type> : Plain<kind, type> {};
GW_PLAIN('c', char) GW_PLAIN('i', signed char) GW_PLAIN('i', short) GW_PLAIN('i', int)
GW_PLAIN('i', long) GW_PLAIN('i', long long) GW_PLAIN('u', bool) GW_PLAIN('u', unsigned char)
GW_PLAIN('u', unsigned short) GW_PLAIN('u', unsigned) GW_PLAIN('u', unsigned long)
GW_PLAIN('u', unsigned long long) GW_PLAIN('f', float) GW_PLAIN('f', double)

// One shape for each array or pointer type, made when it is first needed.
inline const gw_shape *derived(char kind, gw_size size, const gw_shape *inner) {
    struct Known { gw_shape shape; Known *next; };
    static Known *first;
    Known *known = first;
    while (known && (known->shape.kind != kind || known->shape.size != size ||
                     known->shape.inner != inner))
        known = known->next;
    if (!known) {
        known = (Known *)__builtin_malloc(sizeof(Known));
        *known = Known{{kind, size, inner, 0, 0, kind == '[' && inner->has_constructor}, first};
        first = known;
    }
    return &known->shape;
}

template <class T, gw_size N> struct Shape<T[N]> {
    static const gw_shape *get() { return derived('[', sizeof(T[N]), Shape<T>::get()); }
};
template <class T, gw_size N> struct Shape<const T[N]> : Shape<T[N]> {};

template <class T, class = typename If<sizeof(T) && !__is_abstract(T)>::Yes>
const gw_shape *pointer(T *, Rank<1>) { return derived('*', sizeof(T *), Shape<T>::get()); }
template <class T> const gw_shape *pointer(T *, Rank<0>) { return Plain<'?', T *>::get(); }
template <class T> struct Shape<T *> {
    static const gw_shape *get() { return pointer((T *)0, Best()); }
};

}  // namespace gridwalk_watch

template <class T> const gw_shape *gw_shape_of(const T &) {
    return gridwalk_watch::Shape<T>::get();
}

static const gw_shape *gw_rows(gw_size size, const gw_shape *inner) {
    return gridwalk_watch::derived('[', size, inner);
}

template <class T> void gw_field_of(const char *name, const T &value) {
    gw_add('n', (gw_size)name);
    gridwalk_watch::put(value);
}

// The library's own `new` still throws when there is no memory.
template <class T> T *gw_made(T *object) { return (T *)gw_keep((void *)object, sizeof(T)); }
void *operator new[](gw_size size) {
    return gw_keep(__builtin_memset(operator new(size), 0, size), size);
}
void operator delete[](void *start) noexcept { operator delete(gw_forget(start)); }
template <class T> T *gw_unmade(T *object) { return (T *)gw_forget((void *)object); }
