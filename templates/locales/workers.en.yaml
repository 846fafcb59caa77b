workers.title: Workers
workers.none: "No worker has joined. On each judging machine, run: umpire worker --nats {{.Address}}"
workers.trouble: "No job can be sent to workers, and none is lost: {{.Cause}}"
workers.unserved:
  one: "{{.Count}} submission waits for a worker that has {{.Languages}}."
  other: "{{.Count}} submissions wait for a worker that has {{.Languages}}."
workers.busy: "{{.Busy}} of {{.Slots}} slots busy"
workers.name: Worker and languages
workers.load: Load
workers.judged: Judged
workers.contact: Last contact
workers.ago: "{{.Seconds}} s ago"
workers.working: Working
workers.leaving: Leaving
workers.left: Left
workers.resting: Resting
workers.lost: Lost
workers.refused: Refused
workers.differs: "{{.Language}} differs"
workers.other_version: Not the server's version
workers.only_remote: This server judges nothing itself. Contestants can submit, but cannot run code first or search for a failing input.
