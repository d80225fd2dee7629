package org.postrider.config;

/** A role says what a user may do in the console and the API. Each role may do all that the earlier ones may. */
public enum Role {
    SUBSCRIBER,
    OPERATOR,
    ADMIN;

    public boolean includes(Role other) {
        return compareTo(other) >= 0;
    }
}
