DROP PROCEDURE IF EXISTS add_event;

CREATE PROCEDURE add_event(IN type LONGTEXT CHARACTER SET utf8mb4, IN data LONGTEXT CHARACTER SET utf8mb4)
    MODIFIES SQL DATA
    INSERT INTO event_queue (event_type, event_data) VALUES (type, data);
