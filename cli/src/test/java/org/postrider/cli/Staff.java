package org.postrider.cli;

/** An office with somebody of each role, and two subscribers of whom only bo may view the sales. */
final class Staff {
    static final String DEFINITIONS = """
            users:
              root: {email: root@example.com}
              ops: {email: ops@example.com}
              ana: {email: ana@example.com, groups: [finance]}
              bo: {email: bo@example.com, groups: [finance]}
              cy: {email: cy@example.com}
            schedules:
              mornings: {daily: {at: "06:00"}, zone: UTC}
            reports:
              sales:
                dataSource: shop
                query: "SELECT country, total FROM sales WHERE total > :least ORDER BY total DESC"
                parameters: {least: {type: decimal, default: 0}}
                viewers: [finance]
              countries: {dataSource: shop, query: SELECT country FROM sales ORDER BY country}
            subscriptions:
              daily: {report: sales, owner: ana, schedule: mornings, deliver: {via: mail, to: [bo@example.com, cy@example.com]}}
              filed: {report: sales, owner: bo, deliver: {via: out}}
            """;

    private Staff() {}

    /** With any further keys of {@code console}. */
    static void moveInto(Office office, String... settings) {
        office.configure(
                "console",
                "{zone: UTC, roles: {admin: {users: [root]}, operator: {users: [ops]}}, subscribers: {channels: [mail], mostSubscriptions: 3}, "
                        + String.join(", ", settings) + "}");
        office.apply(DEFINITIONS);
    }
}
