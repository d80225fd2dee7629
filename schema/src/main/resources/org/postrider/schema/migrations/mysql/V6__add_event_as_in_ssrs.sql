DROP PROCEDURE IF EXISTS AddEvent;

CREATE PROCEDURE AddEvent(IN EventType LONGTEXT CHARACTER SET utf8mb4, IN EventData LONGTEXT CHARACTER SET utf8mb4)
    MODIFIES SQL DATA
    INSERT INTO event_queue (event_type, event_data) VALUES (EventType, EventData);
