// Reports calls, returns and how much has been printed, for a recording.
final class GridwalkCalls {
    // For each live call of a function, what the call that it interrupts had in its variables.
    static final java.util.Map<String, java.util.ArrayList<java.util.Map<GridwalkWatch.Slot, Object>>>
        live = new java.util.HashMap<>();
    static final java.io.FileOutputStream output =
        new java.io.FileOutputStream(java.io.FileDescriptor.out);
    static long printed;

    static void mark(String text) {
        GridwalkWatch.out.append('"').append(text).append('"');
        GridwalkWatch.endEvent();
    }

    static void reportOutput() {
        try {
            System.out.flush();
            long now = output.getChannel().position();
            if (now != printed) mark("=" + (printed = now));
        } catch (java.io.IOException closed) {
            return;
        }
    }

    static void enter(String scope) {
        reportOutput();
        mark(">" + scope);
        if (!live.containsKey(scope)) live.put(scope, new java.util.ArrayList<>());
        java.util.Map<GridwalkWatch.Slot, Object> kept = new java.util.LinkedHashMap<>();
        if (!live.get(scope).isEmpty())
            for (GridwalkWatch.Slot slot : GridwalkWatch.slots) {
                Object value = slot.snapshot instanceof GridwalkWatch.Shot ? slot.held : slot.snapshot;
                boolean isKnown = value != null || slot.snapshot == null;
                if (isKnown && slot.name != null && slot.name.startsWith(scope)) kept.put(slot, value);
            }
        live.get(scope).add(kept);
    }

    static void leave(String scope) {
        reportOutput();
        mark("<" + scope);
        java.util.Map<GridwalkWatch.Slot, Object> kept = live.get(scope).remove(live.get(scope).size() - 1);
        for (GridwalkWatch.Slot slot : kept.keySet())
            GridwalkWatch.look(GridwalkWatch.latestLine, slot, kept.get(slot));
        mark("|");
    }
}
