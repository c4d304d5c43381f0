// The calls that are added to a Java program. This follows its source, so it can import nothing.
// Each call returns a boolean, so that it can stand in a condition.
final class GridwalkWatch {
    static final int MOST_TICKS = 0, MOST_BYTES = 0, LONG_ARRAY = 0, MOST_PARTS = 0, MOST_DEPTH = 0;
    static final int BUFFER = 1 << 14, SMALL = 2000, LONGEST_STRING = 10000;

    static final class Slot {
        String name;
        Object snapshot, held;
        int size;
        boolean isTooLarge;
    }

    // A snapshot is null, a Long, a Double, a String or one of these.
    static final class Shot {
        char tag;
        int length;
        Object[] parts;
        // A copy of an array of numbers, which is quicker to compare.
        Object numbers;
        boolean isZero;
    }

    static final boolean HAS_DETAILS = request(0) == ' ', HAS_CALLS = request(1) > 0;
    static final int SCALE = HAS_CALLS ? request(1) : 1;
    static final StringBuilder out = new StringBuilder(HAS_DETAILS ? " " : "\n");
    static final java.util.ArrayList<Slot> slots = new java.util.ArrayList<>();
    static final java.util.Map<Class<?>, java.util.List<java.lang.reflect.Field>> fields =
        new java.util.HashMap<>();
    static final Object[] ancestors = new Object[MOST_DEPTH];
    static java.io.OutputStream file;
    static int ticks, bytes, detailBytes, latestLine, visited;
    // Outside `main`, nothing says when the program ends, so each event is written at once.
    static boolean isHurried = true, isOver;

    static int request(int at) {
        try (java.io.InputStream request = new java.io.FileInputStream("TRACE_PATH")) {
            request.skip(at);
            return request.read();
        } catch (java.io.IOException error) {
            return -1;
        }
    }

    static synchronized void relax() {
        isHurried = false;
        flush();
    }

    static synchronized void hurry() {
        isHurried = true;
        flush();
    }

    static void flush() {
        try {
            if (file == null) file = new java.io.FileOutputStream("TRACE_PATH");
            byte[] data = out.toString().getBytes("UTF-8");
            if (!isOver) file.write(data);
            bytes += out.length();
        } catch (java.io.IOException error) {
            isOver = true;
        }
        out.setLength(0);
    }

    static void endEvent() {
        out.append(",\n");
        if (isHurried || out.length() > BUFFER) flush();
        if (!isOver && (ticks >= MOST_TICKS * SCALE || bytes + out.length() - detailBytes >= MOST_BYTES * SCALE)) {
            out.append("null,\n");
            flush();
            isOver = true;
            System.exit(0);
        }
    }

    static synchronized boolean tick(int line) {
        if (HAS_CALLS) GridwalkCalls.reportOutput();
        ticks++;
        out.append(latestLine = line);
        endEvent();
        return true;
    }

    static synchronized boolean see(int line, int number, String name, Object value) {
        while (slots.size() <= number) slots.add(new Slot());
        slots.get(number).name = name;
        look(line, slots.get(number), value);
        return true;
    }

    static synchronized boolean sweep(int line, int isThroughAlias) {
        for (Slot slot : slots)
            if (slot.held != null && (isThroughAlias != 0 || slot.size < SMALL))
                look(line, slot, slot.held);
        return true;
    }

    static synchronized void enter(String scope) {
        if (HAS_CALLS) GridwalkCalls.enter(scope);
    }

    static synchronized void leave(String scope) {
        for (Slot slot : slots) if (slot.held != null && slot.name.startsWith(scope)) slot.held = null;
        if (HAS_CALLS) GridwalkCalls.leave(scope);
    }

    static void look(int line, Slot slot, Object value) {
        Object now = null;
        visited = 0;
        try {
            if (!slot.isTooLarge) now = take(value, slot.snapshot, 0);
        } catch (RuntimeException | IllegalAccessException error) {
            slot.isTooLarge = true;
        }
        slot.held = now instanceof Shot ? value : null;
        slot.size = visited;
        if (!same(now, slot.snapshot)) {
            // A call has ticked since the statement did.
            if (line != latestLine) tick(line);
            out.append("[\"").append(slot.name).append("\",");
            write(now, slot.snapshot);
            out.append(']');
            endEvent();
        }
        slot.snapshot = now;
    }

    // A snapshot, which shares the unchanged arrays of `old`.
    static Object take(Object value, Object old, int depth) throws IllegalAccessException {
        if (value == null) return null;
        if (value instanceof Double || value instanceof Float) {
            double number = ((Number) value).doubleValue();
            return Double.isFinite(number) ? (Object) number : null;
        }
        if (value instanceof Number) return ((Number) value).longValue();
        if (value instanceof Boolean) return (Boolean) value ? 1L : 0L;
        if (value instanceof Character) return (Character) value == 0 ? (Object) 0L : value.toString();
        if (value instanceof Enum) return ((Enum<?>) value).name();
        if (value instanceof CharSequence) {
            CharSequence text = (CharSequence) value;
            return text.subSequence(0, Math.min(text.length(), LONGEST_STRING)).toString();
        }
        if (depth == MOST_DEPTH) return null;
        for (int at = 0; at < depth; at++) if (ancestors[at] == value) return null;
        ancestors[depth] = value;
        Shot was = old instanceof Shot ? (Shot) old : null, now = new Shot();
        if (was != null && was.numbers != null && java.util.Objects.deepEquals(was.numbers, value)) {
            visited += was.parts.length;
            return was;
        }
        Object[] values = open(value, now);
        if (values == null) return null;
        if ((visited += values.length) > MOST_PARTS) throw new IllegalStateException();
        Object[] parts = new Object[values.length];
        int kept = 0;
        for (int at = 0; at < parts.length; at++) {
            Object before = was != null && at < was.parts.length ? was.parts[at] : null;
            if (!isZero(parts[at] = take(values[at], before, depth + 1))) kept = at + 1;
        }
        boolean isLong = now.tag == 'L' && now.length > LONG_ARRAY;
        now.parts = isLong ? java.util.Arrays.copyOf(parts, kept) : parts;
        now.isZero = now.tag == 'L' && now.length > 0 && kept == 0;
        return now;
    }

    static boolean isZero(Object part) {
        return part == null || part.equals(0L) || part instanceof Shot && ((Shot) part).isZero;
    }

    // Its parts, or null for an object of the library's that is not a collection.
    static Object[] open(Object value, Shot shot) throws IllegalAccessException {
        java.util.ArrayList<Object> parts = new java.util.ArrayList<>();
        shot.tag = value instanceof java.util.Set ? 'S' : 'L';
        if (value.getClass().isArray()) return openArray(value, shot);
        if (value instanceof java.util.Collection) {
            parts.addAll((java.util.Collection<?>) value);
        } else if (value instanceof java.util.Map) {
            shot.tag = 'D';
            for (java.util.Map.Entry<?, ?> entry : ((java.util.Map<?, ?>) value).entrySet()) {
                parts.add(entry.getKey());
                parts.add(entry.getValue());
            }
        } else {
            shot.tag = 'R';
            for (java.lang.reflect.Field field : fieldsOf(value.getClass())) {
                parts.add(field.getName());
                parts.add(field.get(value));
            }
            if (parts.isEmpty()) return null;
        }
        shot.length = parts.size();
        return parts.toArray();
    }

    static Object[] openArray(Object array, Shot shot) {
        int count = shot.length = java.lang.reflect.Array.getLength(array);
        Class<?> kind = array.getClass().getComponentType();
        if (kind.isPrimitive()) {
            shot.numbers = java.lang.reflect.Array.newInstance(kind, count);
            boolean isBlank = java.util.Objects.deepEquals(shot.numbers, array);
            System.arraycopy(array, 0, shot.numbers, 0, count);
            if (isBlank && count > LONG_ARRAY) count = 0;
        }
        if (shot.length > LONG_ARRAY) while (count > 0 && isBlank(array, count - 1)) count--;
        Object[] parts = new Object[count];
        for (int at = 0; at < count; at++) parts[at] = element(array, at);
        return parts;
    }

    static boolean isBlank(Object array, int at) {
        if (array instanceof int[]) return ((int[]) array)[at] == 0;
        if (array instanceof boolean[]) return !((boolean[]) array)[at];
        if (array instanceof char[]) return ((char[]) array)[at] == 0;
        if (array instanceof Object[]) return ((Object[]) array)[at] == null;
        return java.lang.reflect.Array.getDouble(array, at) == 0;
    }

    static Object element(Object array, int at) {
        if (array instanceof int[]) return ((int[]) array)[at];
        if (array instanceof Object[]) return ((Object[]) array)[at];
        return java.lang.reflect.Array.get(array, at);
    }

    static java.util.List<java.lang.reflect.Field> fieldsOf(Class<?> kind) {
        java.util.List<java.lang.reflect.Field> found = fields.get(kind);
        if (found != null) return found;
        fields.put(kind, found = new java.util.ArrayList<>());
        if (kind.getName().equals("java.awt.Point") || isLearners(kind)) {
            found.addAll(fieldsOf(kind.getSuperclass()));
            for (java.lang.reflect.Field field : kind.getDeclaredFields())
                if (!field.isSynthetic() && !java.lang.reflect.Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    found.add(field);
                }
        }
        return found;
    }

    static boolean isLearners(Class<?> kind) {
        return kind.getClassLoader() == GridwalkWatch.class.getClassLoader() && !kind.isSynthetic();
    }

    static boolean same(Object one, Object other) {
        if (one == other) return true;
        if (!(one instanceof Shot && other instanceof Shot)) return one != null && one.equals(other);
        Shot first = (Shot) one, second = (Shot) other;
        if (first.tag != second.tag || first.length != second.length) return false;
        if (first.parts.length != second.parts.length) return false;
        for (int at = 0; at < first.parts.length; at++)
            if (!same(first.parts[at], second.parts[at])) return false;
        return true;
    }

    // Writes what the trace needs to make `value` from `old`.
    static void write(Object value, Object old) {
        if (value instanceof String) {
            out.append('"');
            for (char letter : ((String) value).toCharArray())
                if (letter == '\n') out.append("\\n");
                else out.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
            out.append('"');
            return;
        }
        if (!(value instanceof Shot)) {
            out.append(value);
            return;
        }
        Shot now = (Shot) value;
        Object[] parts = now.parts;
        Object[] was = old instanceof Shot && ((Shot) old).tag == now.tag ? ((Shot) old).parts : null;
        char tag = was == null ? now.tag : was.length == parts.length ? 'P' : 'C';
        int front = 0, back = 0;
        out.append("[\"").append(tag).append("\",").append(now.length);
        if (tag == 'C') {
            int most = Math.min(was.length, parts.length);
            while (front < most && same(parts[front], was[front])) front++;
            while (front + back < most && same(parts[parts.length - 1 - back], was[was.length - 1 - back]))
                back++;
            out.append(',').append(front).append(',').append(back);
        }
        for (int at = front; at < parts.length - back; at++) {
            if (tag == 'P' && same(parts[at], was[at])) continue;
            if (tag == 'P') out.append(',').append(at);
            out.append(',');
            write(parts[at], tag == 'P' ? was[at] : null);
        }
        out.append(']');
    }
}
