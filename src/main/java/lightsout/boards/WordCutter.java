package lightsout.boards;

import java.util.ArrayList;
import java.util.List;

/** Cuts a line of a list into words. Blanks beside a slash do not end a word, unless a name stands there. */
record WordCutter(Words words) {
    /** Returns the words of a line: "7", "b" and "01/11" for "7, b=01 / 11". */
    List<String> cut(String line) {
        Legend legend = words.legend();
        String between = "|:=<>".replace(legend.on(), '|').replace(legend.off(), '|');
        List<String> found = new ArrayList<>();
        for (String part : Strings.pieces(new Cutter(legend).plain(line.replace("\uFE0F", "")), between)) {
            found.addAll(joinedAtSlashes(Strings.pieces(part, " ")));
        }
        return found;
    }

    /** Returns the words that these pieces make: "010", "/" and "111" are one. */
    private List<String> joinedAtSlashes(List<String> all) {
        List<String> pieces = withoutSlashAtName(all);
        List<String> joined = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= pieces.size(); end++) {
            if (end == pieces.size() || !meetAtSlash(pieces.get(end - 1), pieces.get(end))) {
                joined.add(Strings.shared(String.join("", pieces.subList(start, end))));
                start = end;
            }
        }
        return joined;
    }

    /** Returns the pieces without a lone slash that parts a board from its name, as in "10 / 010/111/010". */
    private List<String> withoutSlashAtName(List<String> pieces) {
        List<String> kept = new ArrayList<>();
        for (int i = 0; i < pieces.size(); i++) {
            String left = i > 0 ? pieces.get(i - 1) : "";
            String right = i + 1 < pieces.size() ? pieces.get(i + 1) : "";
            if (!pieces.get(i).equals("/") || !isNameOf(left, right) && !isNameOf(right, left)) {
                kept.add(pieces.get(i));
            }
        }
        return kept;
    }

    /** Returns whether a piece is the name or number of a whole board, as it holds no row that fits that board. */
    private boolean isNameOf(String piece, String board) {
        List<String> rows = words.rows(board);
        if (piece.isEmpty() || rows.isEmpty() || !words.isComplete(board)) {
            return false;
        }
        String first = rows.get(0);
        int width = words.asLine(first).width();
        return words.rows(piece).stream().noneMatch(row -> words.isRow(row, width) && isWrittenLike(row, first));
    }

    /** Returns whether a row is all digits beside a row such as 010, or has no digits beside one such as X.X. */
    private static boolean isWrittenLike(String row, String other) {
        return other.matches("\\d.*") ? row.matches("\\d++") : row.matches("\\D++");
    }

    /** Returns whether a slash and a blank stand between rows, and not beside a name ("easy / 010") or a comment. */
    private boolean meetAtSlash(String left, String right) {
        boolean slash =
                (left.endsWith("/") || right.startsWith("/")) && !words.legend().isOwn('/');
        if (!slash || isCommentSign(left) || isCommentSign(right) || right.startsWith("//")) {
            return false;
        }
        List<String> above = words.rows(left);
        List<String> below = words.rows(right);
        return (above.isEmpty() || words.asLine(above.get(above.size() - 1)).isMostlyLamps())
                && (below.isEmpty() || words.asLine(below.get(0)).isMostlyLamps());
    }

    /** Returns whether a word opens or closes a comment. */
    private static boolean isCommentSign(String word) {
        return word.equals("//") || word.equals("/*") || word.equals("*/");
    }
}
