# The demo's configuration. With no `database`, the queue lives in an embedded one under stateDir.
stateDir: state
processor:
  pollingInterval: 1s
dataSources:
  shop:
    url: "jdbc:h2:mem:;DATABASE_TO_LOWER=TRUE;INIT=RUNSCRIPT FROM 'classpath:/org/postrider/cli/sample-sales.sql'"
channels:
  archive: {type: file, root: out}
  # The demo's own mail server, which saves each mail in the folder mail.
  mail: {type: mail, host: 127.0.0.1, port: SINK_PORT, security: none, from: "Reports <reports@example.com>"}
console:
  roles: {admin: {users: [ana]}}
  subscribers: {channels: [mail, archive], shortestInterval: 1m, anyRecipient: true}
