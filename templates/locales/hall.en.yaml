hall.seat: Seat
hall.category: Category
accountlist.long_seat: A seat has at most {{.Max}} characters.
accountlist.split_seating: An earlier row gives the team "{{.Value}}" another seat or category. A team has only one of each, so make its rows agree.
hall.title: Hall
hall.pages: The hall's pages
hall.settings: Seats and colours
hall.colours: Colours
hall.colours_help: Each colour needs a name, which is shown beside it. Clear the name to remove the colour.
hall.colour_of: Colour of {{.Label}}
hall.colour_name_of: Name of the colour of {{.Label}}
hall.no_colour: No colour
hall.suggest: Save, and choose the rest for me
hall.printing: Printing
hall.quota: Pages that each entrant may print
hall.quota_help: With 0, printing is off. The jury prints the pages from a browser.
hall.seatings: Seats and categories
hall.seatings_help: They come from the columns seat and category of an account list. A change here holds for this contest alone.
hall.seat_of: Seat of {{.Name}}
hall.category_of: Category of {{.Name}}
hall.no_seat: No seat
hall.no_entrants: Nobody has entered yet.
hall.all_categories: All categories
hall.shown: "{{.Shown}} of {{.Total}} are shown."
hall.error.colour: "The colour of {{.Label}} needs a name of at most {{.Max}} characters, and a value such as #ff8800."
hall.error.quota: The quota is a whole number from 0 to {{.Max}}.

colour.red: Red
colour.blue: Blue
colour.yellow: Yellow
colour.green: Green
colour.orange: Orange
colour.purple: Purple
colour.pink: Pink
colour.white: White
colour.black: Black
colour.sky: Light blue
colour.brown: Brown
colour.lime: Light green
colour.silver: Silver
colour.gold: Gold
colour.teal: Teal

duty.runner: Balloon runner
balloons.title: Balloons
balloons.frozen: The leaderboard is frozen. Solves from the freeze get no balloon until the thaw.
balloons.none: No balloon is waiting.
balloons.minute: minute {{.Minute}}
balloons.pile.yours: Yours to bring
balloons.pile.cancelled: No longer owed, so do not bring
balloons.pile.waiting: Waiting
balloons.pile.wrong: Delivered, but no longer owed
balloons.pile.others: With other runners
balloons.pile.delivered: Delivered
balloons.step.claim: Claim
balloons.step.deliver: Delivered
balloons.step.release: Put back
balloons.step.undo: Undo
balloons.step.take_back: Taken back
balloons.error.moved: Nothing was changed. Another runner was quicker, or the balloon's state has changed. This is the queue as it is now.

print.title: Print
print.left: You have {{.Left}} of your {{.Quota}} pages left.
print.help: A page has {{.Rows}} rows of {{.Columns}} characters, and longer lines wrap. Staff bring the pages to your seat.
print.text: Text
print.language: Highlight the text as
print.plain: Plain text
print.file: Or a text file
print.send: Send to be printed
print.sent: Sent
print.pasted: Pasted text
print.pages:
  one: "{{.Count}} page"
  other: "{{.Count}} pages"
print.error.off: Printing is off in this contest.
print.error.entrant: Only the contest's entrants can print.
print.error.time: You can print only while your time in the contest is running.
print.error.empty: There is nothing to print. Paste a text, or choose a file.
print.error.both: Nothing was sent, since the form had both a text and a file. Send one at a time.
print.error.binary: This file is not plain text. Only source code and other plain text can be printed.
print.error.size: One printout can have at most {{.Pages}} pages and {{.KiB}} KiB. Send it in parts.
print.error.quota: "Nothing was sent, since this is more than your quota allows. Pages needed: {{.Pages}}. Pages left: {{.Left}}."

printouts.title: Printouts
printouts.waiting: Waiting
printouts.printed: Printed
printouts.none: Nothing is waiting to be printed.
printouts.take: Take
printouts.take_all:
  one: Take {{.Count}} page
  other: Take {{.Count}} pages
printouts.open: Open
printouts.paper: Print on A4 or Letter, upright, with the default margins and scale. Print on one side, so that no two teams share a sheet.
printouts.error.taken: Someone else was quicker. This is the queue as it is now.

booklet.title: Booklet
booklet.open: All statements as a booklet
booklet.print: Print or save as PDF
booklet.separate: (separate PDF)
booklet.pdf: This problem's statement is a separate PDF.
booklet.pdf_missing: The statement of {{.Label}} is a PDF, which the booklet cannot include. Print it separately.
booklet.error.empty: This contest has no statement that you can read now.

audit.contest.colours: Set the problems' colours
audit.contest.page_quota: Set the page quota
audit.contest.seatings: Changed seats and categories
audit.contest.balloon: Moved a balloon
audit.contest.printouts: Moved printouts
audit.form.print: Sent a printout
balloons.entry: You bring the balloons in this contest, so you do not take part.
