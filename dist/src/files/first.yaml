# This machine's configuration. It works as it is, on an embedded database, so run commands as the daemons' account:
#
#   sudo -u postrider postrider status
#
# /opt/postrider/etc/postrider.yaml shows MySQL, mail and the other keys; /opt/postrider/docs has the manual.
stateDir: /var/lib/postrider

channels:
  archive: {type: file, root: /srv/reports}
