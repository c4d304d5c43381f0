import java.util.*;
public class Types {
    static final int N = 2;
    static int r = 9;
    record Cell(int r, int c) { int sum() { return r + c; } }
    enum Side { LEFT, RIGHT }
    int count;
    class Inner { void bump() { count++; } }
    static String kind(int value) { return "int"; }
    static String kind(Object value) { return "object"; }
    public static void main(String[] args) {
        final int one = 1;
        byte small = one + N;
        Integer boxed = 1, other = boxed;
        List<Integer> list = new ArrayList<>(List.of(5, 1, 7));
        list.remove(boxed++);
        int[] counts = new int[128], order = {0, 1, 2};
        char letter = 'a';
        counts[letter]++;
        int i = 0;
        order[i++] = order[i++] += i;
        var names = new HashMap<String, List<Cell>>();
        names.computeIfAbsent("a", key -> new ArrayList<>()).add(new Cell(i, N));
        list.forEach(each -> names.get("a").add(new Cell(each, each > r ? 1 : 0)));
        Object thing = names.get("a").get(0);
        if (thing instanceof Cell cell && cell.sum() > 0) System.out.println(cell);
        Side side = Side.LEFT;
        switch (side) { case LEFT -> list.add(i); default -> list.clear(); }
        switch (i) { case N: small += 127; break; case one: break; }
        for (Iterator<Integer> it = list.iterator(); it.hasNext(); it.remove()) it.next();
        Types outer = new Types();
        outer.new Inner().bump();
        Types.r += outer.count--;
        try { counts[-i] += 1; } catch (RuntimeException r) { System.out.println(r.getMessage()); }
        System.out.println((i > 0 ? letter : N) + kind(other) + kind(small) + small + list + r);
        System.out.println(Arrays.toString(order) + names + new char[] {letter}.length);
    }
}
