-- Lets PostgreSQL fire Postrider's events. Name its database under eventSources.

CREATE TABLE postrider_outbox (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    event_type text,
    event_data text,
    parameters text,
    dedupe_key text,
    due        timestamptz,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp()
);

CREATE PROCEDURE AddEvent(EventType text, EventData text)
LANGUAGE SQL
AS 'INSERT INTO postrider_outbox (event_type, event_data) VALUES (EventType, EventData)';
