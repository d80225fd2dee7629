package org.postrider.importer.source;

import java.io.IOException;
import java.io.Reader;

/**
 * Makes valid CSV of a value such as {@code "Big" sales}. sqlcmd quotes nothing, so a value can start with a quote of its
 * own, and a parser would give up the whole file at what follows the second one.
 */
final class StrayQuotes extends Reader {
    private final Reader in;
    private final char separator;
    private final StringBuilder ready = new StringBuilder();
    private int taken;
    private boolean endsInValue;

    StrayQuotes(Reader in, char separator) {
        this.in = in;
        this.separator = separator;
    }

    @Override
    public int read(char[] target, int offset, int length) throws IOException {
        if (taken == ready.length()) {
            ready.setLength(0);
            taken = 0;
            boolean hasMore = true;
            while (hasMore && ready.length() < length) {
                hasMore = addValue();
            }
        }
        int count = Math.min(length, ready.length() - taken);
        ready.getChars(taken, taken + count, target, offset);
        taken += count;
        return count == 0 && length > 0 ? -1 : count;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    /** Tells whether neither a quote nor a line end has closed the file's last value. */
    boolean endsInValue() {
        return endsInValue;
    }

    /** Adds a value with the character that ends it. Returns false if the end of the file ends it. */
    private boolean addValue() throws IOException {
        int start = ready.length();
        int next = in.read();
        boolean isOpen = false;
        for (; next == '"' || (isOpen && next >= 0); next = in.read()) {
            isOpen ^= next == '"';
            ready.append((char) next);
        }
        endsInValue |= isOpen;
        boolean isStray = ready.length() > start && !endsValue(next);
        for (; !endsValue(next); next = in.read()) {
            ready.append((char) next);
        }
        endsInValue |= next < 0 && ready.length() > start && ready.charAt(start) != '"';
        if (isStray) {
            ready.replace(start, ready.length(), '"' + ready.substring(start).replace("\"", "\"\"") + '"');
        }
        if (next >= 0) {
            ready.append((char) next);
        }
        return next >= 0;
    }

    private boolean endsValue(int character) {
        return character < 0 || character == separator || character == '\r' || character == '\n';
    }
}
