contest.tab.logins: Logins
place.title: Where entrants take part
place.help: Until the end, these limit who can read the problems, submit, ask and open submitted code. They do not limit staff.
place.ranges: Addresses, one a line
place.ranges_help: Write an address, a network such as 192.168.1.0/24, or a span such as 192.168.1.10-192.168.1.60. With none, every address is allowed. Your own is {{.Address}}.
place.one_browser: Keep each account to the browser in which it first opens a problem
place.error.range: "\"{{.Value}}\" is no address, network or span, or it comes after the limit of {{.Max}}."
place.error.address: This contest is not open to your address, {{.Address}}. Use a computer in the contest's room, or ask its staff.
place.error.browser: Your account takes part in this contest from another browser. To move, ask the contest's staff to reset it.
place.error.no_browser: This contest is open only in a browser that is logged in.
place.error.untaken: No account of that name is tied to a browser in this contest.
logins.help: This lists the entrants' logins from a day before the start until the end, and what the contest has refused. Entries are kept for 90 days.
logins.empty: There are no entries.
logins.of: Show the entries of one username
logins.reset: Reset the browser
logins.reset_help: The next browser in which the account opens a problem becomes its one browser.
logins.was_reset: The browser is reset. The entrant can now open a problem on the new computer.
logins.kind.login: Logged in
logins.kind.browser_taken: Took this browser
logins.kind.browser_refused: Other browser
logins.kind.address_refused: Address refused
audit.contest.places: Set where entrants take part
audit.contest.reset_browser: Reset an entrant's browser
