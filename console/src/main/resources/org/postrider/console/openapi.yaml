openapi: 3.0.3
info:
  title: Postrider
  version: "1"
  description: >-
    What the command line does, over HTTP, with the same JSON. Each operation names the least role that it takes in
    x-role. A subscriber sees only their own subscriptions and runs, and the reports that they may view. Unknown fields
    and nulls are refused.
servers:
  - url: /api/v1
security:
  - token: []
  - password: []
paths:
  /status:
    get:
      operationId: status
      summary: Nodes, pauses, the queue and whatever needs a person.
      x-role: operator
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Status"}}}
        default: {$ref: "#/components/responses/Problem"}
  /doctor:
    get:
      operationId: doctor
      summary: Tries the database, and each data source and channel of the console's machine.
      x-role: admin
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Checkup"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /events:
    post:
      operationId: fire
      summary: Queues an event.
      x-role: subscriber
      parameters:
        - $ref: "#/components/parameters/Idempotency-Key"
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Fire"}}}}
      responses:
        "202":
          description: Queued.
          content: {application/json: {schema: {$ref: "#/components/schemas/Queued"}}}
        "200":
          description: What a dry run would lead to.
          content: {application/json: {schema: {type: array, items: {type: object}}}}
        default: {$ref: "#/components/responses/Problem"}
  /events/{id}:
    get:
      operationId: event
      summary: How far an event has got. Ask until it is complete. A token with the scope fire gets only the id and status of each record.
      x-role: subscriber
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Outcome"}}}
        default: {$ref: "#/components/responses/Problem"}
  /backfill:
    post:
      operationId: backfill
      summary: Queues a run of a subscription or a job for each due time in a range.
      x-role: operator
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Backfill"}}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Backfilled"}}}
        default: {$ref: "#/components/responses/Problem"}
  /pause:
    post:
      operationId: pause
      summary: Pauses. Ask again to see stillRunning fall.
      x-role: subscriber
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Pausing"}}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Pause"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /resume:
    post:
      operationId: resume
      summary: Ends pauses.
      x-role: subscriber
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Resuming"}}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Resumed"}}}
        default: {$ref: "#/components/responses/Problem"}
  /history:
    get:
      operationId: history
      summary: Records, newest first.
      x-role: subscriber
      parameters:
        - $ref: "#/components/parameters/subscription"
        - $ref: "#/components/parameters/job"
        - {name: search, in: query, description: "Only the records of subscriptions, jobs and other work with this in their name, in any case.", schema: {type: string}}
        - {name: report, in: query, description: "Only this report's records.", schema: {type: string}}
        - {name: event, in: query, description: "Only what came from these events.", schema: {type: array, items: {type: integer, format: int64}}}
        - {name: channel, in: query, description: "Only deliveries by this channel.", schema: {type: string}}
        - {name: dataSource, in: query, description: "Only unfinished work on this data source.", schema: {type: string}}
        - {name: owed, in: query, description: "Only records in trouble that are not settled.", schema: {type: boolean}}
        - {name: cause, in: query, description: "Only those that are owed for one cause. The Overview's links give its id.", schema: {type: string}}
        - {name: maxId, in: query, description: "No record above this id and no queued event.", schema: {type: integer, format: int64}}
        - $ref: "#/components/parameters/recipient"
        - $ref: "#/components/parameters/status"
        - $ref: "#/components/parameters/since"
        - $ref: "#/components/parameters/until"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: One page.
          headers: {Link: {$ref: "#/components/headers/Link"}}
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Record"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /history/{id}:
    get:
      operationId: run
      summary: All about one record.
      x-role: subscriber
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Run"}}}
        default: {$ref: "#/components/responses/Problem"}
  /history/{id}/file:
    get:
      operationId: file
      summary: A file that a record sent; by default its first.
      x-role: subscriber
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/fileName"
        - $ref: "#/components/parameters/report"
        - {name: asSent, in: query, description: "Names the download as its recipients got it.", schema: {type: boolean}}
        - {name: key, in: query, description: "From the link that the record posted to a chat. A viewer of the report who has it counts as a recipient.", schema: {type: string}}
      responses:
        "200":
          description: Done.
          content: {"*/*": {schema: {type: string, format: binary}}}
        default: {$ref: "#/components/responses/Problem"}
  /history/{id}/output:
    get:
      operationId: output
      summary: What a job's run has printed, also while it runs. If Accept is text/plain, all of it as one text.
      x-role: operator
      parameters:
        - $ref: "#/components/parameters/id"
        - {name: step, in: query, description: "Only this step's tries.", schema: {type: string}}
        - {name: number, in: query, description: "Only the try with this number.", schema: {type: integer}}
        - {name: cursor, in: query, description: "From the last answer, to get only what has come since. Not for text/plain.", schema: {type: string}}
      responses:
        "200":
          description: Done.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Output"}}
            text/plain: {schema: {type: string}}
        default: {$ref: "#/components/responses/Problem"}
  /replay:
    post:
      operationId: replay
      summary: Sends again what did not arrive.
      x-role: operator
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Replay"}}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Tally"}}}
        default: {$ref: "#/components/responses/Problem"}
  /retry:
    post:
      operationId: retry
      summary: Makes waiting retries due now.
      x-role: operator
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Selection"}}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Tally"}}}
        default: {$ref: "#/components/responses/Problem"}
  /cancel:
    post:
      operationId: cancel
      summary: Withdraws work that has not finished.
      x-role: operator
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Selection"}}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Tally"}}}
        default: {$ref: "#/components/responses/Problem"}
  /dismiss:
    post:
      operationId: dismiss
      summary: Marks trouble as seen to.
      x-role: operator
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Selection"}}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Tally"}}}
        default: {$ref: "#/components/responses/Problem"}
  /audit:
    get:
      operationId: audit
      summary: Who did what, newest first.
      x-role: operator
      parameters:
        - {name: by, in: query, description: "Part of who did it, in any case.", schema: {type: string}}
        - {name: action, in: query, description: "Part of the action, such as replay or sign-in.", schema: {type: string}}
        - {name: search, in: query, description: "Part of the detail, such as a name or an address.", schema: {type: string}}
        - $ref: "#/components/parameters/until"
        - $ref: "#/components/parameters/since"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: One page.
          headers: {Link: {$ref: "#/components/headers/Link"}}
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/AuditEntry"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /usage:
    get:
      operationId: usage
      summary: How each report was run, and the reports that nobody has used. By default, for as long as history.keep.
      x-role: operator
      parameters:
        - $ref: "#/components/parameters/since"
      responses:
        "200":
          description: As `postrider usage --json` prints it.
          content: {application/json: {schema: {$ref: "#/components/schemas/Usage"}}}
        default: {$ref: "#/components/responses/Problem"}
  /usage/executions:
    get:
      operationId: listExecutions
      summary: The execution log, newest first. The slowest are one page.
      x-role: operator
      parameters:
        - $ref: "#/components/parameters/since"
        - $ref: "#/components/parameters/report"
        - {name: user, in: query, schema: {type: string}}
        - {name: startedBy, in: query, schema: {$ref: "#/components/schemas/StartedBy"}}
        - {name: status, in: query, schema: {$ref: "#/components/schemas/ExecutionStatus"}}
        - {name: order, in: query, schema: {type: string, enum: [newest, slowest]}}
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: One page.
          headers: {Link: {$ref: "#/components/headers/Link"}}
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Execution"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /users:
    get:
      operationId: listUsers
      summary: Users, by name.
      x-role: subscriber
      parameters:
        - $ref: "#/components/parameters/search"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: One page.
          headers: {Link: {$ref: "#/components/headers/Link"}}
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Definition"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /users/{name}:
    get:
      operationId: showUser
      summary: One user.
      x-role: subscriber
      parameters:
        - $ref: "#/components/parameters/name"
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Definition"}}}
        default: {$ref: "#/components/responses/Problem"}
  /users/{name}/password:
    put:
      operationId: setPassword
      summary: Sets a user's password, and signs them out. This takes a password, not a token.
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/name"
      requestBody: {content: {application/json: {schema: {type: object, required: [password], properties: {password: {type: string}}}}}}
      responses:
        "204":
          description: Set.
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: removePassword
      summary: Takes a user's password away.
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/name"
      responses:
        "204":
          description: They have none now.
        default: {$ref: "#/components/responses/Problem"}
  /calendars:
    get:
      operationId: listCalendars
      summary: Calendars, by name.
      x-role: subscriber
      parameters:
        - $ref: "#/components/parameters/search"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: One page.
          headers: {Link: {$ref: "#/components/headers/Link"}}
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Definition"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /calendars/{name}:
    get:
      operationId: showCalendar
      summary: One calendar.
      x-role: subscriber
      parameters:
        - $ref: "#/components/parameters/name"
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Definition"}}}
        default: {$ref: "#/components/responses/Problem"}
  /folders:
    get:
      operationId: listFolders
      summary: Folders, by path.
      x-role: subscriber
      parameters:
        - $ref: "#/components/parameters/search"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: One page.
          headers: {Link: {$ref: "#/components/headers/Link"}}
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Definition"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /folders/{name}:
    get:
      operationId: showFolder
      summary: One folder.
      x-role: subscriber
      parameters:
        - $ref: "#/components/parameters/name"
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Definition"}}}
        default: {$ref: "#/components/responses/Problem"}
  /schedules:
    get:
      operationId: listSchedules
      summary: Schedules, by name.
      x-role: subscriber
      parameters:
        - $ref: "#/components/parameters/search"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: One page.
          headers: {Link: {$ref: "#/components/headers/Link"}}
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Definition"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /schedules/{name}:
    get:
      operationId: showSchedule
      summary: One schedule.
      x-role: subscriber
      parameters:
        - $ref: "#/components/parameters/name"
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Definition"}}}
        default: {$ref: "#/components/responses/Problem"}
  /reports:
    get:
      operationId: listReports
      summary: Reports, by name.
      x-role: subscriber
      parameters:
        - $ref: "#/components/parameters/search"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: One page.
          headers: {Link: {$ref: "#/components/headers/Link"}}
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Definition"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /reports/{name}:
    get:
      operationId: showReport
      summary: One report.
      x-role: subscriber
      parameters:
        - $ref: "#/components/parameters/name"
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Definition"}}}
        default: {$ref: "#/components/responses/Problem"}
  /subscriptions:
    get:
      operationId: listSubscriptions
      summary: Subscriptions, by name.
      x-role: subscriber
      parameters:
        - $ref: "#/components/parameters/owner"
        - $ref: "#/components/parameters/recipient"
        - $ref: "#/components/parameters/report"
        - $ref: "#/components/parameters/search"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: One page.
          headers: {Link: {$ref: "#/components/headers/Link"}}
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Definition"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /subscriptions/{name}:
    get:
      operationId: showSubscription
      summary: One subscription.
      x-role: subscriber
      parameters:
        - $ref: "#/components/parameters/name"
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Definition"}}}
        default: {$ref: "#/components/responses/Problem"}
    put:
      operationId: saveSubscription
      summary: Makes or replaces a subscription that no file holds.
      x-role: subscriber
      parameters:
        - $ref: "#/components/parameters/name"
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Subscription"}}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Definition"}}}
        "201":
          description: Created.
          content: {application/json: {schema: {$ref: "#/components/schemas/Definition"}}}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: deleteSubscription
      summary: Deletes a subscription that no file holds.
      x-role: subscriber
      parameters:
        - $ref: "#/components/parameters/name"
      responses:
        "204":
          description: Deleted.
        default: {$ref: "#/components/responses/Problem"}
  /jobs:
    get:
      operationId: listJobs
      summary: Jobs, by name.
      x-role: operator
      parameters:
        - $ref: "#/components/parameters/search"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: One page.
          headers: {Link: {$ref: "#/components/headers/Link"}}
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Definition"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /jobs/{name}:
    get:
      operationId: showJob
      summary: One job.
      x-role: operator
      parameters:
        - $ref: "#/components/parameters/name"
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Definition"}}}
        default: {$ref: "#/components/responses/Problem"}
  /preview:
    get:
      operationId: preview
      summary: The next due times of a schedule, or of what runs on one.
      x-role: subscriber
      parameters:
        - $ref: "#/components/parameters/scheduleName"
        - $ref: "#/components/parameters/after"
        - $ref: "#/components/parameters/count"
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Instant"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /reports/{name}/snapshots:
    get:
      operationId: snapshots
      summary: A report's snapshots, newest first.
      x-role: subscriber
      parameters:
        - $ref: "#/components/parameters/name"
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Snapshot"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /reports/{name}/render:
    post:
      operationId: render
      summary: Renders a report or a snapshot now, and delivers nothing.
      x-role: subscriber
      parameters:
        - $ref: "#/components/parameters/name"
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Render"}}}}
      responses:
        "200":
          description: Done.
          content: {"*/*": {schema: {type: string, format: binary}}}
        default: {$ref: "#/components/responses/Problem"}
  /export:
    get:
      operationId: export
      summary: All stored definitions, with those that no file holds under x-console. As YAML if Accept asks for application/yaml.
      x-role: operator
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {type: object}}}
        default: {$ref: "#/components/responses/Problem"}
  /check:
    post:
      operationId: check
      summary: Finds the mistakes in definitions, taken on their own.
      x-role: admin
      requestBody: {content: {application/yaml: {schema: {$ref: "#/components/schemas/Definitions"}}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Checked"}}}
        default: {$ref: "#/components/responses/Problem"}
  /plan:
    post:
      operationId: plan
      summary: What applying would change.
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/prune"
      requestBody: {content: {application/yaml: {schema: {$ref: "#/components/schemas/Definitions"}}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Changes"}}}
        default: {$ref: "#/components/responses/Problem"}
  /apply:
    post:
      operationId: apply
      summary: Stores definitions, all or none. It refuses to add, change or delete a job that has a step on a host.
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/prune"
        - $ref: "#/components/parameters/confirm"
      requestBody: {content: {application/yaml: {schema: {$ref: "#/components/schemas/Definitions"}}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Changes"}}}
        default: {$ref: "#/components/responses/Problem"}
  /reassign:
    post:
      operationId: reassign
      summary: Hands on the subscriptions that a user has made in the console.
      x-role: admin
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Reassign"}}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Changes"}}}
        default: {$ref: "#/components/responses/Problem"}
  /rdl/check:
    post:
      operationId: checkRdl
      summary: What in one report file is not supported.
      x-role: admin
      requestBody: {content: {application/xml: {schema: {type: string}}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/RdlVerdict"}}}
        default: {$ref: "#/components/responses/Problem"}
  /tokens:
    get:
      operationId: tokens
      summary: One's own tokens; for an admin, all.
      x-role: subscriber
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Token"}}}}
        default: {$ref: "#/components/responses/Problem"}
    post:
      operationId: createToken
      summary: Makes a token. This takes a password, not a token.
      x-role: subscriber
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/NewToken"}}}}
      responses:
        "201":
          description: Created.
          content: {application/json: {schema: {$ref: "#/components/schemas/Token"}}}
        default: {$ref: "#/components/responses/Problem"}
  /tokens/{id}:
    delete:
      operationId: revokeToken
      summary: Revokes a token.
      x-role: subscriber
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {$ref: "#/components/schemas/Token"}}}
        default: {$ref: "#/components/responses/Problem"}
components:
  securitySchemes:
    token: {type: http, scheme: bearer}
    password: {type: http, scheme: basic}
  headers:
    Link: {description: 'With rel="next", the next page. The last has none.', schema: {type: string}}
  responses:
    Problem:
      description: Why it was not done (RFC 9457).
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
  parameters:
    id: {name: id, in: path, required: true, schema: {type: integer, format: int64}}
    name: {name: name, in: path, required: true, schema: {type: string}}
    Idempotency-Key:
      name: Idempotency-Key
      in: header
      description: The same request with the same key gets the first answer, and queues nothing more. Another request gets 422.
      schema: {type: string, maxLength: 255}
    limit: {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 50}}
    cursor: {name: cursor, in: query, description: From the Link header., schema: {type: string}}
    status: {name: status, in: query, explode: false, schema: {type: array, items: {$ref: "#/components/schemas/RecordStatus"}}}
    fileName: {name: name, in: query, schema: {type: string}}
    scheduleName: {name: name, in: query, required: true, schema: {type: string}}
    count: {name: count, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 10}}
    prune: {name: prune, in: query, description: Delete what the body lacks and files had stored., schema: {type: boolean}}
    confirm: {name: "yes", in: query, description: Confirms what prune deletes., schema: {type: boolean}}
    subscription: {name: subscription, in: query, schema: {type: string}}
    job: {name: job, in: query, schema: {type: string}}
    recipient: {name: recipient, in: query, schema: {type: string}}
    owner: {name: owner, in: query, schema: {type: string}}
    report: {name: report, in: query, schema: {type: string}}
    search: {name: search, in: query, schema: {type: string}}
    since: {name: since, in: query, schema: {$ref: "#/components/schemas/Time"}}
    until: {name: until, in: query, schema: {$ref: "#/components/schemas/Time"}}
    after: {name: after, in: query, schema: {$ref: "#/components/schemas/Time"}}
  schemas:
    Instant: {type: string, format: date-time}
    Time: {type: string, description: "2027-01-04T07:00Z, a date, now, or a duration such as 24h for so long ago."}
    Duration: {type: string, example: 2h}
    Values:
      type: object
      description: 'By name, a value or a list of them. A parameter also takes {"isNull": true}, for NULL.'
      additionalProperties: {}
    Definitions: {type: string, description: "As in a file, in YAML or JSON. It cannot refer to other files."}
    RecordStatus:
      type: string
      enum: [queued, running, retrying, delivered, done, partial, failed, denied, skipped, missed, duplicate, rejected, cancelled]
    Scope: {type: string, enum: [fire, read, all]}
    Pausable: {type: string, enum: [agent, processor, all, schedule, subscription, job, channel, data-source]}
    Problem:
      type: object
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer, format: int64}
        detail: {type: string}
        mistakes: {type: array, items: {$ref: "#/components/schemas/Mistake"}}
    Mistake:
      type: object
      properties:
        line: {type: integer, format: int64}
        column: {type: integer, format: int64}
        message: {type: string}
    Fire:
      type: object
      required: [type, name]
      properties:
        type: {type: string}
        name: {type: string}
        parameters: {$ref: "#/components/schemas/Values"}
        key: {type: string}
        due: {$ref: "#/components/schemas/Time"}
        to: {type: string}
        limit: {type: integer, format: int64}
        fromStep: {type: string, description: "The step at which a job begins. Not for a token with the scope fire."}
        dryRun: {type: boolean}
    Queued:
      type: object
      properties:
        eventId: {type: integer, format: int64}
    Outcome:
      type: object
      properties:
        eventId: {type: integer, format: int64}
        complete: {type: boolean}
        success: {type: boolean}
        progress: {type: string}
        records: {type: array, items: {$ref: "#/components/schemas/Record"}}
    Backfill:
      type: object
      description: It names either a subscription or a job.
      required: [since, until]
      properties:
        subscription: {type: string}
        job: {type: string}
        since: {$ref: "#/components/schemas/Time"}
        until: {$ref: "#/components/schemas/Time"}
        dryRun: {type: boolean}
    Backfilled:
      type: object
      properties:
        dryRun: {type: boolean}
        runs: {type: integer, format: int64}
        due: {type: array, items: {type: string, format: date-time}}
        warnings: {type: array, items: {type: string}}
    Pausing:
      type: object
      required: [what]
      properties:
        what: {$ref: "#/components/schemas/Pausable"}
        name: {type: array, items: {type: string}}
        reason: {type: string}
        for: {$ref: "#/components/schemas/Duration"}
    Resuming:
      type: object
      required: [what]
      properties:
        what: {$ref: "#/components/schemas/Pausable"}
        name: {type: array, items: {type: string}}
        catchUp: {type: string, enum: [skip, once, all]}
    Pause:
      type: object
      properties:
        scope: {$ref: "#/components/schemas/Pausable"}
        name: {type: string, nullable: true}
        by: {type: string}
        reason: {type: string, nullable: true}
        since: {type: string, format: date-time}
        until: {type: string, format: date-time, nullable: true}
        stillRunning: {type: integer, format: int64}
    Resumed:
      type: object
      properties:
        resumed: {type: array, items: {$ref: "#/components/schemas/Pause"}}
        queued: {type: integer, format: int64}
    Status:
      type: object
      properties:
        now: {type: string, format: date-time}
        nodes: {type: array, items: {$ref: "#/components/schemas/Node"}}
        pauses: {type: array, items: {$ref: "#/components/schemas/Pause"}}
        queue: {$ref: "#/components/schemas/Queue"}
        overdue: {type: array, items: {$ref: "#/components/schemas/Overdue"}}
        nextDue: {type: string, format: date-time, nullable: true}
        waits: {type: array, items: {$ref: "#/components/schemas/Wait"}}
        ok: {type: boolean}
        findings: {type: array, items: {$ref: "#/components/schemas/Finding"}}
    Wait:
      type: object
      description: The jobs that have yet to succeed for a day, before a subscription or a job that is after them runs.
      properties:
        kind: {type: string}
        name: {type: string}
        day: {type: string, format: date}
        jobs: {type: array, items: {type: string}}
    Node:
      type: object
      properties:
        role: {type: string}
        name: {type: string}
        alive: {type: boolean}
        duties: {type: array, items: {type: string}}
        trouble: {type: string, nullable: true}
        startedAt: {type: string, format: date-time}
        lastSeen: {type: string, format: date-time}
    Queue:
      type: object
      properties:
        events: {type: integer, format: int64}
        delayedEvents: {type: integer, format: int64}
        ready: {type: integer, format: int64}
        running: {type: integer, format: int64}
        waiting: {type: integer, format: int64}
        held: {type: integer, format: int64}
        oldestSeconds: {type: integer, format: int64}
    Overdue:
      type: object
      properties:
        eventType: {type: string}
        name: {type: string}
        due: {type: string, format: date-time}
    Finding:
      type: object
      properties:
        kind: {type: string}
        subject: {type: string}
        message: {type: string}
        owner: {type: string, nullable: true}
        count: {type: integer, format: int64, description: How many records it stands for.}
    Checkup:
      type: object
      properties:
        part: {type: string}
        ok: {type: boolean}
        warning: {type: boolean}
        message: {type: string}
    Record:
      type: object
      properties:
        id: {type: integer, format: int64}
        subscription: {type: string, nullable: true}
        channel: {type: string, nullable: true}
        target: {type: string, nullable: true}
        due: {type: string, format: date-time}
        status: {$ref: "#/components/schemas/RecordStatus"}
        attempts: {type: integer, format: int64}
        message: {type: string}
        recipients: {type: array, items: {$ref: "#/components/schemas/Recipient"}}
        report: {type: string, nullable: true}
        owner: {type: string, nullable: true}
        eventId: {type: integer, format: int64, nullable: true}
        eventType: {type: string, nullable: true}
        eventData: {type: string, nullable: true}
        runId: {type: integer, format: int64, nullable: true}
        count: {type: integer, format: int64}
        lastDue: {type: string, format: date-time}
        sample: {type: boolean}
        rowCount: {type: integer, format: int64, nullable: true}
        createdAt: {type: string, format: date-time}
        finishedAt: {type: string, format: date-time, nullable: true}
        replayedAt: {type: string, format: date-time, nullable: true}
        dismissedAt: {type: string, format: date-time, nullable: true}
        replayId: {type: integer, format: int64, nullable: true, description: "The first record of its replay, if that has records of its own."}
        heldBy: {allOf: [{$ref: "#/components/schemas/Pause"}], nullable: true}
    Recipient:
      type: object
      properties:
        address: {type: string}
        status: {$ref: "#/components/schemas/RecordStatus"}
        reply: {type: string}
    Run:
      type: object
      allOf: [{$ref: "#/components/schemas/Record"}]
      properties:
        parameters: {$ref: "#/components/schemas/Values"}
        format: {type: string, nullable: true}
        versions: {type: object}
        attemptLog: {type: array, items: {$ref: "#/components/schemas/Attempt"}}
        files: {type: array, items: {$ref: "#/components/schemas/File"}}
        steps: {type: array, items: {$ref: "#/components/schemas/Step"}, description: "Only of a job: each try, in order."}
        stepsNotRun: {type: array, items: {type: string}}
        calls: {type: array, items: {$ref: "#/components/schemas/Call"}}
        callerId: {type: integer, format: int64, nullable: true}
    Step:
      type: object
      properties:
        name: {type: string}
        status: {type: string, enum: [running, done, failed]}
        exitCode: {type: integer, nullable: true}
        startedAt: {type: string, format: date-time}
        finishedAt: {type: string, format: date-time, nullable: true}
    Call:
      type: object
      properties:
        job: {type: string}
        id: {type: integer, format: int64, nullable: true}
        status: {allOf: [{$ref: "#/components/schemas/RecordStatus"}], nullable: true}
    Output:
      type: object
      properties:
        steps:
          type: array
          items:
            type: object
            allOf: [{$ref: "#/components/schemas/Step"}]
            properties:
              number: {type: integer, description: "A try that still runs comes again under the same number."}
              output: {type: string, description: "What it has printed since the cursor."}
        cursor: {type: string}
        more: {type: boolean, description: Whether more can be read at once.}
        complete: {type: boolean, description: Whether the run has ended and all has been read.}
    Attempt:
      type: object
      properties:
        number: {type: integer, format: int64}
        node: {type: string}
        startedAt: {type: string, format: date-time}
        finishedAt: {type: string, format: date-time}
        status: {$ref: "#/components/schemas/RecordStatus"}
        message: {type: string}
    File:
      type: object
      properties:
        name: {type: string}
        size: {type: integer, format: int64}
    Selection:
      type: object
      properties:
        ids: {type: array, items: {type: integer, format: int64}}
        subscription: {type: string}
        job: {type: string}
        report: {type: string}
        event: {type: array, items: {type: integer, format: int64}}
        channel: {type: string}
        dataSource: {type: string}
        owed: {type: boolean}
        cause: {type: string}
        maxId: {type: integer, format: int64}
        search: {type: string, description: "Part of a name, in any case."}
        recipient: {type: string}
        status: {type: array, items: {$ref: "#/components/schemas/RecordStatus"}}
        since: {$ref: "#/components/schemas/Time"}
        until: {$ref: "#/components/schemas/Time"}
        dryRun: {type: boolean}
    Replay:
      type: object
      allOf: [{$ref: "#/components/schemas/Selection"}]
      properties:
        to: {type: string}
        fresh: {type: boolean}
        fromStep: {type: string, description: "Has runs of a job go on from this step, as new runs."}
    Tally:
      type: object
      properties:
        dryRun: {type: boolean}
        selected: {type: integer, format: int64}
        replayed: {type: integer, format: int64}
        retried: {type: integer, format: int64}
        cancelled: {type: integer, format: int64}
        dismissed: {type: integer, format: int64}
        ids: {type: array, items: {type: integer, format: int64}}
        events:
          type: array
          description: The queued events that were cancelled, which had no record yet.
          items:
            type: object
            properties:
              eventId: {type: integer, format: int64}
              eventType: {type: string, nullable: true}
              eventData: {type: string, nullable: true}
              due: {type: string, format: date-time}
        left: {type: object}
        stopping: {type: array, items: {type: integer, format: int64}, description: "The cancelled records that were running, and may yet arrive."}
    StartedBy:
      type: string
      enum: [subscription, sample, snapshot, cacheRefresh, viewer, export, api, oldLink, preview, commandLine]
    ExecutionStatus: {type: string, enum: [done, failed, skipped, cancelled]}
    Counts: {type: object, additionalProperties: {type: integer, format: int64}}
    Measure:
      type: object
      nullable: true
      properties:
        average: {type: integer, format: int64}
        most: {type: integer, format: int64}
        total: {type: integer, format: int64}
    Usage:
      type: object
      properties:
        since: {$ref: "#/components/schemas/Instant"}
        loggedSince: {type: string, format: date-time, description: Earlier runs are not counted in reports.}
        knownSince: {type: string, format: date-time, description: A report in unused may have been used before this.}
        reports: {type: array, items: {$ref: "#/components/schemas/ReportUsage"}}
        unused: {type: array, items: {$ref: "#/components/schemas/UnusedReport"}}
    ReportUsage:
      type: object
      properties:
        report: {type: string}
        runs: {type: integer, format: int64}
        executions: {type: integer, format: int64}
        queries: {type: integer, format: int64}
        failures: {type: integer, format: int64}
        startedBy: {$ref: "#/components/schemas/Counts"}
        users: {$ref: "#/components/schemas/Counts"}
        sources: {$ref: "#/components/schemas/Counts"}
        formats: {type: array, items: {type: string}}
        queryMs: {$ref: "#/components/schemas/Measure"}
        renderMs: {$ref: "#/components/schemas/Measure"}
        rows: {$ref: "#/components/schemas/Measure"}
        bytes: {$ref: "#/components/schemas/Measure"}
    UnusedReport:
      type: object
      properties:
        report: {type: string}
        lastUsedAt: {type: string, format: date-time, nullable: true}
        definedAt: {$ref: "#/components/schemas/Instant"}
        refreshedAt: {type: string, format: date-time, nullable: true}
        subreportOf: {type: array, items: {type: string}}
        subscriptions: {type: array, items: {type: string}}
    Execution:
      type: object
      description: Parameters and message are null for a caller who may not see the report as its user did.
      properties:
        id: {type: integer, format: int64}
        report: {type: string}
        startedBy: {$ref: "#/components/schemas/StartedBy"}
        user: {type: string, nullable: true}
        subscription: {type: string, nullable: true}
        recordId: {type: integer, format: int64, nullable: true}
        format: {type: string, nullable: true}
        parameters: {type: object, nullable: true, additionalProperties: {}}
        source: {type: string, enum: [live, cache, snapshot, reused]}
        startedAt: {$ref: "#/components/schemas/Instant"}
        finishedAt: {$ref: "#/components/schemas/Instant"}
        queryMs: {type: integer, format: int64, nullable: true}
        renderMs: {type: integer, format: int64, nullable: true}
        rows: {type: integer, format: int64, nullable: true}
        bytes: {type: integer, format: int64, nullable: true}
        status: {$ref: "#/components/schemas/ExecutionStatus"}
        message: {type: string, nullable: true}
    AuditEntry:
      type: object
      properties:
        id: {type: integer, format: int64}
        at: {type: string, format: date-time}
        by: {type: string}
        action: {type: string}
        detail: {type: string}
    Definition:
      type: object
      properties:
        kind: {type: string}
        name: {type: string}
        report: {type: string}
        owner: {type: string}
        schedule: {type: string, nullable: true}
        nextRun: {type: string, format: date-time, nullable: true}
        waitsFor: {allOf: [{$ref: "#/components/schemas/Wait"}], nullable: true}
        paused: {type: boolean}
        heldBy: {allOf: [{$ref: "#/components/schemas/Pause"}], nullable: true}
        lastResult: {allOf: [{$ref: "#/components/schemas/LastResult"}], nullable: true}
        version: {type: integer, format: int64}
        appliedAt: {type: string, format: date-time}
        appliedBy: {type: string}
        origin: {type: string, enum: [files, console, directory]}
        definition: {type: object}
    LastResult:
      type: object
      properties:
        outcome: {type: string, description: "Such as: 2 of 10 failed."}
        id: {type: integer, format: int64}
        due: {type: string, format: date-time}
        status: {$ref: "#/components/schemas/RecordStatus"}
        message: {type: string}
    Subscription:
      type: object
      required: [deliver]
      properties:
        report: {type: string}
        reports:
          type: array
          description: Each is a name, or has the keys report and parameters.
          items: {oneOf: [{type: string}, {type: object}]}
        combine: {type: boolean}
        zone: {type: string}
        locale: {type: string}
        onSnapshot: {type: boolean}
        after: {type: array, items: {type: string}, description: "Jobs. A subscriber can only keep those that it has."}
        parameters: {$ref: "#/components/schemas/Values"}
        skipIfEmpty: {type: boolean}
        disabled: {type: boolean}
        deliver: {type: array, items: {type: object}}
        schedule: {oneOf: [{type: string}, {type: object}]}
    Snapshot:
      type: object
      properties:
        id: {type: integer, format: int64}
        report: {type: string}
        current: {type: boolean}
        due: {type: string, format: date-time}
        takenAt: {type: string, format: date-time}
        rowCount: {type: integer, format: int64}
        parameters: {$ref: "#/components/schemas/Values"}
    Render:
      type: object
      properties:
        format: {type: string}
        options: {$ref: "#/components/schemas/Values"}
        parameters: {$ref: "#/components/schemas/Values"}
        due: {$ref: "#/components/schemas/Time"}
        zone: {type: string}
        locale: {type: string}
        snapshot: {type: integer, format: int64}
    Checked:
      type: object
      properties:
        valid: {type: boolean}
        definitions: {type: integer, format: int64}
        warnings: {type: array, items: {type: string}}
    Changes:
      type: object
      properties:
        applied: {type: boolean}
        changes: {type: array, items: {$ref: "#/components/schemas/Change"}}
        unchanged: {type: integer, format: int64}
        warnings: {type: array, items: {type: string}}
    Change:
      type: object
      properties:
        action: {type: string, enum: [add, change, delete]}
        kind: {type: string}
        name: {type: string}
        schedule: {type: string, nullable: true}
        difference: {type: array, items: {type: string}}
    Reassign:
      type: object
      required: [from, to]
      properties:
        from: {type: string}
        to: {type: string}
        dryRun: {type: boolean}
    RdlVerdict:
      type: object
      properties:
        file: {type: string}
        supported: {type: boolean}
        problems: {type: array, items: {type: object}}
        notes: {type: array, items: {type: object}}
        needs: {type: array, items: {type: string, enum: [nonSqlSource, assembly, file]}}
    NewToken:
      type: object
      required: [name, scope]
      properties:
        name: {type: string}
        scope: {$ref: "#/components/schemas/Scope"}
        user: {type: string}
        only: {type: array, items: {type: string}, description: "What it may fire, as a name or as kind:name."}
        for: {$ref: "#/components/schemas/Duration"}
    Token:
      type: object
      properties:
        id: {type: integer, format: int64}
        name: {type: string}
        user: {type: string}
        scope: {$ref: "#/components/schemas/Scope"}
        only: {type: array, items: {type: string}, description: "Each as kind:name."}
        createdAt: {type: string, format: date-time}
        expiresAt: {type: string, format: date-time, nullable: true}
        usedAt: {type: string, format: date-time, nullable: true}
        token: {type: string}
        warnings: {type: array, items: {type: string}, description: "Why a new token may not do what was meant."}
