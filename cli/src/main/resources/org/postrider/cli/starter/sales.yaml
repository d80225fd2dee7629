# Definitions say what is sent, when and where. They hold no secrets, so keep them in Git.
# `postrider check` finds mistakes, `postrider plan` shows what would change, `postrider apply` stores it.

users:
  ana: {email: ana@example.com, groups: [finance]}

schedules:
  mornings: {cron: "0 7 * * MON-FRI", zone: Europe/London}

reports:
  sales:
    title: Sales by country
    dataSource: shop              # from postrider.yaml
    query: |
      SELECT country, COUNT(*) AS orders, SUM(total) AS total
        FROM orders
       WHERE ordered_on = :day
       GROUP BY country
       ORDER BY total DESC
    parameters:
      day: {type: date, default: "{{yesterday}}"}
    viewers: [finance]            # the users and groups who may see it

subscriptions:
  daily-sales:
    report: sales
    owner: ana                    # it runs with her permission
    schedule: mornings
    parameters:
      day: "{{previousBusinessDay}}"
    deliver:
      - {via: archive, format: csv, name: "sales-{{param.day}}"}
      # With the mail channel of postrider.yaml set up:
      # - {via: mail, format: csv, to: [cfo@example.com], subject: "Sales for {{param.day}}"}
