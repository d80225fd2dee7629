# For promtool test rules, which ProbesTest runs. Each series has one value a minute.
rule_files: [../../../../etc/alerts.yml]
tests:
  - name: a daemon that loses its database, and then goes
    interval: 1m
    input_series:
      - {series: 'up{job="postrider", instance="a"}', values: 1x9 0x10}
      - {series: 'up{job="other", instance="b"}', values: 0x20}
      - {series: 'postrider_database_up{job="postrider", instance="a"}', values: 1 1 0 1 1 0x4 stale}
    alert_rule_test:
      - {eval_time: 6m, alertname: PostriderDatabaseDown}
      - eval_time: 7m
        alertname: PostriderDatabaseDown
        exp_alerts:
          - exp_labels: {severity: critical, job: postrider, instance: a}
            exp_annotations: {summary: a cannot use Postrider's database.}
      - {eval_time: 11m, alertname: PostriderUnwatched}
      - eval_time: 12m
        alertname: PostriderUnwatched
        exp_alerts:
          - exp_labels: {severity: critical, job: postrider}
            exp_annotations: {summary: "No Postrider daemon answers, so none of its other alerts can fire."}
      - {eval_time: 14m, alertname: PostriderDaemonUnreachable}
      - eval_time: 15m
        alertname: PostriderDaemonUnreachable
        exp_alerts:
          - exp_labels: {severity: warning, job: postrider, instance: a}
            exp_annotations: {summary: a does not answer.}

  - name: what two daemons report is told once
    interval: 1m
    input_series:
      - {series: 'postrider_nodes{job="postrider", instance="a", duty="schedules"}', values: 1 0x9}
      - {series: 'postrider_nodes{job="postrider", instance="b", duty="schedules"}', values: 1 0x9}
      - {series: 'postrider_nodes{job="postrider", instance="a", duty="events"}', values: 2x10}
      - {series: 'postrider_findings{job="postrider", instance="a", kind="deadline"}', values: 0 2x9}
      - {series: 'postrider_findings{job="postrider", instance="b", kind="deadline"}', values: 0 2x9}
      - {series: 'postrider_findings{job="postrider", instance="a", kind="failure"}', values: 0 3x9}
      - {series: 'postrider_findings{job="postrider", instance="b", kind="failure"}', values: 0 3x9}
      - {series: 'postrider_findings{job="postrider", instance="a", kind="pause"}', values: 0x10}
    alert_rule_test:
      - {eval_time: 2m, alertname: PostriderDutyUndone}
      - eval_time: 3m
        alertname: PostriderDutyUndone
        exp_alerts:
          - exp_labels: {severity: critical, job: postrider, duty: schedules}
            exp_annotations: {summary: No daemon sees to schedules.}
      - {eval_time: 0m, alertname: PostriderDeadlineMissed}
      - eval_time: 1m
        alertname: PostriderDeadlineMissed
        exp_alerts:
          - exp_labels: {severity: critical, job: postrider}
            exp_annotations: {summary: "Deadlines missed: 2. Run postrider status."}
      - {eval_time: 5m, alertname: PostriderNeedsAPerson}
      - eval_time: 6m
        alertname: PostriderNeedsAPerson
        exp_alerts:
          - exp_labels: {severity: warning, job: postrider, kind: failure}
            exp_annotations: {summary: "Findings of the kind failure: 3. Run postrider status."}

  - name: what a pause causes is no alert until the pause ends
    interval: 1m
    input_series:
      - {series: 'postrider_overdue_schedules{job="postrider", instance="a"}', values: 4x20}
      - {series: 'postrider_queue_oldest_age_seconds{job="postrider", instance="a"}', values: 300+60x20}
      - {series: 'postrider_pauses{job="postrider", instance="a", scope="agent"}', values: 1x4 0x15}
      - {series: 'postrider_pauses{job="postrider", instance="a", scope="processor"}', values: 1x9 0x10}
    alert_rule_test:
      - {eval_time: 4m, alertname: PostriderSchedulesOverdue}
      - eval_time: 7m
        alertname: PostriderSchedulesOverdue
        exp_alerts:
          - exp_labels: {severity: critical, job: postrider}
            exp_annotations: {summary: "Due times are not being queued; schedules overdue: 4."}
      - {eval_time: 9m, alertname: PostriderQueueOld}
      - eval_time: 12m
        alertname: PostriderQueueOld
        exp_alerts:
          - exp_labels: {severity: warning, job: postrider}
            exp_annotations: {summary: Work has waited for a worker for 17m 0s.}

  - name: a channel that only fails, across a restart, and one that is late
    interval: 1m
    input_series:
      - {series: 'postrider_outcomes_total{job="postrider", instance="a", channel="mail", status="failed"}', values: 0x9 2x9 0 2x9}
      - {series: 'postrider_outcomes_total{job="postrider", instance="a", channel="mail", status="delivered"}', values: 0x30}
      - {series: 'postrider_outcomes_total{job="postrider", instance="a", channel="out", status="failed"}', values: 0+1x30}
      - {series: 'postrider_outcomes_total{job="postrider", instance="a", channel="out", status="delivered"}', values: 0+10x30}
      - {series: 'postrider_lateness_seconds_bucket{job="postrider", instance="a", channel="out", le="900.0"}', values: 0+8x30}
      - {series: 'postrider_lateness_seconds_bucket{job="postrider", instance="a", channel="out", le="3600.0"}', values: 0+10x30}
      - {series: 'postrider_lateness_seconds_bucket{job="postrider", instance="a", channel="out", le="+Inf"}', values: 0+10x30}
      - {series: 'postrider_lateness_seconds_bucket{job="postrider", instance="a", channel="hook", le="900.0"}', values: 0+19x30}
      - {series: 'postrider_lateness_seconds_bucket{job="postrider", instance="a", channel="hook", le="3600.0"}', values: 0+20x30}
      - {series: 'postrider_lateness_seconds_bucket{job="postrider", instance="a", channel="hook", le="+Inf"}', values: 0+20x30}
    alert_rule_test:
      - {eval_time: 15m, alertname: PostriderChannelFailing}
      - eval_time: 25m
        alertname: PostriderChannelFailing
        exp_alerts:
          - exp_labels: {severity: critical, job: postrider, channel: mail}
            exp_annotations: {summary: "In the last hour, channel mail has only failed."}
      - {eval_time: 10m, alertname: PostriderDeliveriesLate}
      - eval_time: 20m
        alertname: PostriderDeliveriesLate
        exp_alerts:
          - exp_labels: {severity: warning, job: postrider, channel: out}
            exp_annotations: {summary: Over a tenth of the last hour's deliveries by out were more than 15 minutes late.}
