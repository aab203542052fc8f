package lightsout.additions.files;

import java.time.Instant;

/**
 * Where a pack was left, and when. A pack is known by its real path and by whether --torus was given. The board is the
 * level's starting position, as in "010/111/010" or "010/111/010 torus". The place is just past that level if it was
 * left dark, or if the pack ended there.
 */
public record Place(String packPath, boolean torus, int number, String board, boolean isPastLevel, Instant written) {}
