users:
  ana: {email: ana@example.com, groups: [finance]}
  bo: {email: bo@example.com, groups: [finance]}

reports:
  sales:
    title: Sales by country
    dataSource: shop
    query: |
      SELECT country, COUNT(*) AS orders, SUM(total) AS total
        FROM orders
       WHERE ordered_on = :day
       GROUP BY country
       ORDER BY total DESC
    parameters:
      day: {type: date, default: "{{yesterday}}"}
    columns:
      country: {label: Country}
      orders: {label: Orders, total: sum}
      total: {label: Sales, format: "$#,##0.00", total: sum}
    chart: {type: bar, x: country, y: total}
    viewers: [finance]
  # An SSRS report file, as it is.
  week: {rdl: week.rdl, dataSource: shop, viewers: [finance]}

subscriptions:
  daily-sales:
    report: sales
    owner: ana
    # Nobody wants to wait for 07:00 in a demo.
    schedule: {every: 1m, start: FIRST_DUE, zone: UTC}
    deliver:
      - {via: archive, format: [csv, pdf, xlsx], name: "sales-{{param.day}}"}
      - {via: mail, format: pdf, inline: true, to: [cfo@example.com], subject: "Sales for {{param.day}}"}
  weekly-sales:
    report: week
    owner: ana
    schedule: {every: 1m, start: FIRST_DUE, zone: UTC}
    deliver:
      - {via: archive, format: pdf, name: "week-to-{{yesterday}}"}
