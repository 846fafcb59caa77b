site.name: Umpire
site.skip: Skip to the content
site.navigation: Main
site.pages: Pages
site.page: Page {{.Number}}
site.previous: Previous
site.next: Next
site.see_all: See all
site.download: Download
site.back: Go back
site.to_problems: Go to the problems

unit.ms: "{{.N}} ms"
unit.s: "{{.N}} s"
unit.points: "{{.N}} pts"
unit.kib: "{{.N}} KiB"
unit.mib: "{{.N}} MiB"

error.title: Error {{.Status}}
error.not_found: There is no such page, or it is not yours to see. Check the address.
error.method: This address does not take that kind of request. Use the site's own links and forms.
error.organizers_only: Your account may not open this page. Log in with one that may, or ask an organizer.
error.cross_origin: The form came from another site, so it was refused. Open the page here and send it again.
error.foreign_form: This form was opened under another account, so nothing was done. Open the page again to use it as yourself.
error.stale: Nothing was saved, since someone changed the same thing after you opened this page. It now shows their change. Make yours again if you still want it.
error.form: The form arrived damaged or incomplete. Send it again.
error.form_size: The form is larger than the limit of {{.KiB}} KiB. Go back and shorten it.
error.internal: The server could not do that. Try again, and tell an organizer if it keeps happening.
error.disk_full: The server's disk is full, so this was not saved. Tell an organizer, and try again when there is room.
error.crowded: Too much is being sent or fetched at once, so this was not done. Go back, and try again in {{.Seconds}} seconds.
error.rate:
  one: Too many attempts. Try again in {{.Count}} second.
  other: Too many attempts. Try again in {{.Count}} seconds.
