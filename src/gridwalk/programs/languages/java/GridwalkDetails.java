// The calls that report reads, writes and conditions. Each passes its value on with its own type.
final class GridwalkDetails {
    static final int MOST_DETAIL_BYTES = 0;
    // Added to a site, these say that what was stored is not the value that is passed on.
    static final int PLUS_ONE = 1 << 28, MINUS_ONE = 1 << 29, BLANK = 1 << 30;
    // The arrays whose index is being evaluated.
    static final java.util.ArrayList<Object> held = new java.util.ArrayList<>();
    static boolean isOn = GridwalkWatch.HAS_DETAILS;

    static int note(int site, int value) { if (isOn) report(site, value); return value; }
    static long note(int site, long value) { if (isOn) report(site, value); return value; }
    static double note(int site, double value) { if (isOn) report(site, value); return value; }
    static float note(int site, float value) { if (isOn) report(site, value); return value; }
    static char note(int site, char value) { if (isOn) report(site, value); return value; }
    static short note(int site, short value) { if (isOn) report(site, value); return value; }
    static byte note(int site, byte value) { if (isOn) report(site, value); return value; }
    static boolean note(int site, boolean value) { if (isOn) report(site, value); return value; }
    static <T> T note(int site, T value) { if (isOn) report(site, value); return value; }
    static boolean test(int site, boolean value) { if (isOn) report(site, value); return value; }
    static <T> T nothing(Object ignored) { return null; }

    // Reports the old value of what is about to change, and gives the site of the write.
    static int before(int site, int value) { if (isOn) report(site, value); return site + 1; }
    static int before(int site, char value) { if (isOn) report(site, value); return site + 1; }
    static int before(int site, long value) { if (isOn) report(site, value); return site + 1; }
    static int before(int site, double value) { if (isOn) report(site, value); return site + 1; }
    static int before(int site, Object value) { if (isOn) report(site, value); return site + 1; }

    static <T> T hold(T array) {
        if (isOn) synchronized (GridwalkWatch.class) { held.add(array); }
        return array;
    }

    // Reports the old value of a cell of the array that is held.
    static int at(int site, int index) {
        if (isOn) synchronized (GridwalkWatch.class) {
            Object array = held.remove(held.size() - 1);
            if (array != null && index >= 0 && index < java.lang.reflect.Array.getLength(array))
                report(site, GridwalkWatch.element(array, index));
        }
        return index;
    }

    // Reports the old value of a field.
    static <T> T owner(int site, String name, T object) {
        if (isOn && object != null) synchronized (GridwalkWatch.class) {
            java.lang.reflect.Field found = null;
            for (java.lang.reflect.Field field : GridwalkWatch.fieldsOf(object.getClass())) {
                if (!field.getName().equals(name)) continue;
                if (found != null) return object;
                found = field;
            }
            try {
                if (found != null) report(site, found.get(object));
            } catch (IllegalAccessException error) {
                return object;
            }
        }
        return object;
    }

    static Object stepped(Object value, int step) {
        if (value instanceof Integer) return (Integer) value + step;
        if (value instanceof Long) return (Long) value + step;
        if (value instanceof Character) return (char) ((Character) value + step);
        if (value instanceof Short) return (short) ((Short) value + step);
        if (value instanceof Byte) return (byte) ((Byte) value + step);
        if (value instanceof Float) return (Float) value + step;
        return (Double) value + step;
    }

    // A snapshot of a number, a char, a string or an enum, and null for anything else.
    static Object shown(Object value) {
        boolean isPlain = value instanceof Number || value instanceof String || value instanceof Boolean
            || value instanceof Character || value instanceof Enum;
        if (value instanceof Number && !value.getClass().getName().startsWith("java.lang.")) return null;
        try {
            return isPlain ? GridwalkWatch.take(value, null, 0) : null;
        } catch (IllegalAccessException error) {
            return null;
        }
    }

    static void report(int site, Object value) {
        if ((site & BLANK) != 0) value = null;
        else if (site >= PLUS_ONE) value = stepped(value, (site & PLUS_ONE) != 0 ? 1 : -1);
        synchronized (GridwalkWatch.class) {
            StringBuilder out = GridwalkWatch.out;
            int start = out.length();
            out.append('[').append(site % PLUS_ONE).append(',');
            GridwalkWatch.write(shown(value), null);
            out.append("],\n");
            isOn = GridwalkWatch.detailBytes + out.length() - start < MOST_DETAIL_BYTES * GridwalkWatch.SCALE;
            if (!isOn) out.append("false,\n");
            GridwalkWatch.detailBytes += out.length() - start;
            if (GridwalkWatch.isHurried || out.length() > GridwalkWatch.BUFFER) GridwalkWatch.flush();
        }
    }
}
