-- Made-up orders for the demo and the starter files: 60 a day, from a year ago up to tomorrow.
CREATE VIEW orders AS
SELECT n.x AS id,
       CAST(DATEADD(DAY, 1 - n.x / 60, CURRENT_DATE) AS DATE) AS ordered_on,
       ARRAY['Brazil', 'Canada', 'Côte d''Ivoire', 'France', 'Germany', 'India', 'Japan', 'Türkiye', 'United Kingdom', 'USA', 'USA']
           [1 + ORA_HASH(n.x, 10, 1)] AS country,
       CAST(5 + ORA_HASH(n.x, 24000, 2) / 100.0 AS DECIMAL(10, 2)) AS total
  FROM SYSTEM_RANGE(0, 24000) AS n(x);
