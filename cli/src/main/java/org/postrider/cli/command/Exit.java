package org.postrider.cli.command;

/** The exit codes. */
public final class Exit {
    public static final int DONE = 0;
    public static final int FAILED = 1;
    public static final int BAD_INPUT = 2;
    /** Nothing was found wrong, but not everything could be looked at. */
    public static final int INCOMPLETE = 3;

    private Exit() {}
}
