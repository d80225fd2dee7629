package org.postrider.schema.value;

/** Who looks after a definition. Stored by label, so none may be renamed. */
public enum MadeIn {
    FILES,
    CONSOLE,
    /** A user who has signed in through LDAP, and whom no file defines. */
    DIRECTORY
}
