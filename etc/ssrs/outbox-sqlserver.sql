-- Lets T-SQL fire Postrider's events. Run it in a database of your own, and name that under eventSources.
-- Not in ReportServer, which has the AddEvent that SSRS needs.

CREATE TABLE dbo.postrider_outbox (
    id         bigint IDENTITY NOT NULL PRIMARY KEY,
    event_type nvarchar(260) NULL,
    event_data nvarchar(260) NULL,
    parameters nvarchar(max) NULL,
    dedupe_key nvarchar(max) NULL,
    due        datetime2(6) NULL,  -- in UTC
    created_at datetime2(6) NOT NULL DEFAULT SYSUTCDATETIME(),
    token      uniqueidentifier NOT NULL DEFAULT NEWID()
);
GO

CREATE PROCEDURE dbo.AddEvent @EventType nvarchar(260), @EventData nvarchar(260)
AS
    SET NOCOUNT ON;
    INSERT INTO dbo.postrider_outbox (event_type, event_data) VALUES (@EventType, @EventData);
GO
