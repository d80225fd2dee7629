package org.postrider.config;

/** What somebody may do in the console and the API. Each role may do all that the earlier ones may. */
public enum Role {
    SUBSCRIBER,
    OPERATOR,
    ADMIN;

    public boolean includes(Role other) {
        return compareTo(other) >= 0;
    }
}
