package lightsout.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** The rules by distance and the minima by search, without the game's logic. Only walk is the solver's own method. */
public final class Naive {
    /** Is never called: all methods are static. */
    private Naive() {}

    /** Returns all 800 geometries. */
    public static List<Geometry> geometries() {
        List<Geometry> all = new ArrayList<>();
        for (int i = 0; i < 800; i++) {
            all.add(new Geometry(i / 40 + 1, i / 2 % 20 + 1, i % 2 == 1));
        }
        return all;
    }

    /** Returns the lamps that these moves light: each flips every cell at a distance of 1 at most. */
    public static BitSet effect(Geometry g, BitSet moves) {
        BitSet lamps = new BitSet();
        for (int move : moves.stream().toArray()) {
            for (int row = 0; row < g.height(); row++) {
                int down = distance(row, move / 20, g.height(), g.torus());
                for (int column = 0; down <= 1 && column < g.width(); column++) {
                    if (down + distance(column, move % 20, g.width(), g.torus()) <= 1) {
                        lamps.flip(row * 20 + column);
                    }
                }
            }
        }
        return lamps;
    }

    /** Returns the distance along one side, the short way round on a torus. */
    private static int distance(int a, int b, int side, boolean torus) {
        return torus ? Math.min(Math.abs(a - b), side - Math.abs(a - b)) : Math.abs(a - b);
    }

    /** Returns the fewest moves of every board, by breadth-first search from the dark one; -1 if unsolvable. */
    public static byte[] fewestByBoard(Geometry g) {
        int[] effects = new int[g.height() * g.width()];
        for (int i = 0; i < effects.length; i++) {
            effects[i] = effect(g, board(g, 1 << i)).stream()
                    .map(bit -> 1 << (bit / 20 * g.width() + bit % 20))
                    .sum();
        }
        byte[] fewest = new byte[1 << effects.length];
        Arrays.fill(fewest, 1, fewest.length, (byte) -1);
        int[] queue = new int[fewest.length];
        for (int head = 0, tail = 1; head < tail; head++) {
            for (int effect : effects) {
                int next = queue[head] ^ effect;
                if (fewest[next] < 0) {
                    fewest[next] = (byte) (fewest[queue[head]] + 1);
                    queue[tail++] = next;
                }
            }
        }
        return fewest;
    }

    /** Returns the board with this index in {@link #fewestByBoard}. */
    public static BitSet board(Geometry g, int index) {
        BitSet lamps = new BitSet();
        for (int i = 0; index >> i != 0; i++) {
            lamps.set(i / g.width() * 20 + i % g.width(), (index >> i & 1) == 1);
        }
        return lamps;
    }

    /** Returns the fewest moves by the plain Gray-code walk over all solutions, the benchmark's baseline. */
    public static int walk(BitSet solution, List<BitSet> quiet) {
        int words =
                quiet.stream().mapToInt(q -> q.toLongArray().length).reduce(solution.toLongArray().length, Math::max);
        long[] current = Arrays.copyOf(solution.toLongArray(), words);
        long[][] patterns =
                quiet.stream().map(q -> Arrays.copyOf(q.toLongArray(), words)).toArray(long[][]::new);
        int fewest = solution.cardinality();
        for (long index = 1; index < 1L << patterns.length; index++) {
            long[] pattern = patterns[Long.numberOfTrailingZeros(index)];
            int count = 0;
            for (int word = 0; word < words; word++) {
                current[word] ^= pattern[word];
                count += Long.bitCount(current[word]);
            }
            fewest = Math.min(fewest, count);
        }
        return fewest;
    }

    /** Returns a set that has each cell with the given chance. */
    public static BitSet some(Geometry g, double chance, Random random) {
        BitSet cells = new BitSet();
        for (int i = 0; i < g.height() * g.width(); i++) {
            cells.set(i / g.width() * 20 + i % g.width(), random.nextDouble() < chance);
        }
        return cells;
    }

    /** Returns the lamps as rows such as 010/111. */
    public static BitSet lamps(String rows) {
        String[] split = rows.split("/");
        BitSet lamps = new BitSet();
        for (int i = 0; i < split.length; i++) {
            for (int column = 0; column < split[i].length(); column++) {
                lamps.set((split.length - 1 - i) * 20 + column, split[i].charAt(column) == '1');
            }
        }
        return lamps;
    }

    /** Returns the size of rows such as 010/111. */
    public static Geometry geometry(String rows, boolean torus) {
        return new Geometry(rows.split("/").length, rows.split("/")[0].length(), torus);
    }

    /** Returns the lamps as rows such as 010/111. */
    public static String rows(int height, int width, BitSet lamps) {
        List<String> rows = new ArrayList<>();
        for (int row = height - 1; row >= 0; row--) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < width; column++) {
                line.append(lamps.get(row * 20 + column) ? '1' : '0');
            }
            rows.add(line.toString());
        }
        return String.join("/", rows);
    }

    /** Returns the cells with names such as "A1 C3". */
    public static List<Cell> cells(String names) {
        return Arrays.stream(names.split(" "))
                .map(name -> new Cell(Integer.parseInt(name.substring(1)) - 1, name.charAt(0) - 'A'))
                .collect(Collectors.toList());
    }
}
