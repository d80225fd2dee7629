package org.postrider.importer.source;

import java.util.List;

/** The tables that are read, with their columns. None of the encrypted ones is among them. */
public enum SourceTable {
    CATALOG("Catalog", true, "ItemID Path Name Type Content LinkSourceID PolicyID", "Parameter SnapshotLimit"),
    SUBSCRIPTIONS(
            "Subscriptions",
            true,
            "SubscriptionID OwnerID Report_OID InactiveFlags ExtensionSettings EventType Parameters DeliveryExtension",
            "Description Locale MatchData DataSettings"),
    SCHEDULE(
            "Schedule",
            true,
            "ScheduleID Name StartDate EndDate RecurrenceType MinutesInterval DaysInterval WeeksInterval DaysOfWeek DaysOfMonth Month MonthlyWeek Type",
            "State EventData"),
    REPORT_SCHEDULE("ReportSchedule", true, "ScheduleID ReportID SubscriptionID ReportAction", ""),
    USERS("Users", true, "UserID UserName", ""),
    POLICY_USER_ROLE("PolicyUserRole", false, "PolicyID UserID RoleID", ""),
    ROLES("Roles", false, "RoleID RoleName", "TaskMask"),
    DATA_SOURCE("DataSource", false, "ItemID SubscriptionID Name Link", "Extension CredentialRetrieval"),
    CACHE_POLICY("CachePolicy", false, "ReportID ExpirationFlags CacheExpiration", ""),
    JOBS(
            "sysjobs",
            true,
            "job_id name enabled start_step_id",
            "notify_level_email notify_email_operator_id notify_level_page delete_level"),
    JOB_STEPS(
            "sysjobsteps",
            true,
            "job_id step_id step_name subsystem command on_success_action on_success_step_id on_fail_action on_fail_step_id database_name retry_attempts retry_interval",
            "database_user_name output_file_name"),
    JOB_SCHEDULES("sysjobschedules", true, "job_id schedule_id", ""),
    AGENT_SCHEDULES(
            "sysschedules",
            true,
            "schedule_id name enabled freq_type freq_interval freq_subday_type freq_subday_interval freq_relative_interval freq_recurrence_factor active_start_date active_end_date active_start_time active_end_time",
            "schedule_uid"),
    OPERATORS("sysoperators", false, "id name enabled email_address", "");

    private final String label;
    private final boolean isRequired;
    private final String needed;
    private final String optional;

    SourceTable(String label, boolean isRequired, String needed, String optional) {
        this.label = label;
        this.isRequired = isRequired;
        this.needed = needed;
        this.optional = optional;
    }

    public String label() {
        return label;
    }

    boolean isRequired() {
        return isRequired;
    }

    List<String> neededColumns() {
        return List.of(needed.split(" ", -1));
    }

    public List<String> columns() {
        return List.of((needed + " " + optional).strip().split(" ", -1));
    }
}
