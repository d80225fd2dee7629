# Reports on Chinook, the public sample database of a music shop.
users:
  ana: {email: ana@example.com, groups: [finance]}

calendars:
  england: {country: GB, region: ENG}

schedules:
  mornings: {cron: "0 7 * * MON-FRI", zone: Europe/London, calendar: england, onHoliday: skip}

reports:
  sales-by-country:
    title: Sales by country
    dataSource: chinook
    query: |
      SELECT BillingCountry AS country, SUM(Total) AS total
        FROM Invoice
       GROUP BY BillingCountry
       ORDER BY total DESC, country
    viewers: [finance]
  invoices:
    title: Invoices
    dataSource: chinook
    query: |
      SELECT InvoiceId, InvoiceDate, BillingCountry, Total
        FROM Invoice
       WHERE DATE(InvoiceDate) BETWEEN :first AND :last AND BillingCountry IN (:countries)
       ORDER BY InvoiceId
    parameters:
      first: {type: date, default: "{{lastMonth.start}}"}
      last: {type: date, default: "{{lastMonth.end}}"}
      countries: {type: text, multiple: true, default: [USA, Canada]}
    viewers: [finance]
    timeout: 5m

subscriptions:
  morning-sales:
    report: sales-by-country
    owner: ana
    schedule: mornings
    deliver:
      - {via: mail, to: [cfo@example.com], subject: "Sales by country, {{today:d MMMM}}"}
      - {via: archive, path: sales, name: "by-country-{{today}}", writeMode: overwrite}
  monthly-invoices:
    report: invoices
    owner: ana
    schedule: {monthly: {businessDay: 3, at: "06:00"}, calendar: england, zone: Europe/London, missed: all}
    skipIfEmpty: true
    deliver:
      - {via: archive, path: "invoices/{{param.first:yyyy}}", name: "{{param.first:yyyy-MM}}", writeMode: none}
