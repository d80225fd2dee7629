package org.postrider.model.settings;

/** An outbox table on a data source, whose rows are moved into the queue. */
public record EventSource(String name, String dataSource, String table) {}
