accounts.title: Accounts
accounts.count:
  one: "{{.Count}} account."
  other: "{{.Count}} accounts."
accounts.open: Anyone may register.
accounts.closed: Registration is closed.
accounts.close: Close registration
accounts.reopen: Open registration
accounts.search: Search
accounts.search_help: Name or team
accounts.no_match: No account matches. Try a shorter search, or import accounts.
accounts.choose: Choose
accounts.name: Name
accounts.team: Team
accounts.organization: Organization
accounts.role: Role
accounts.roles.contestant: Contestant
accounts.roles.organizer: Organizer
accounts.disabled: Disabled
accounts.save: Save
accounts.saved: Saved.
accounts.cancel: Cancel
accounts.details_help: Accounts with the same team and organization enter a contest as one. Until a contest starts, giving an account an entered team enters it, and clearing its team takes it out. Contests that have started keep the old details.
accounts.disable: Disable the account
accounts.enable: Enable the account
accounts.disable_help: A disabled account is logged out, and cannot log in. Its submissions and results stay.
accounts.promote: Make an organizer
accounts.demote: Make a contestant
accounts.promote_help: Organizers see every test and submission, and manage all contests and accounts. Teachers manage their own groups, contests and problems. Assistants do not compete, and can do only what a contest gives them as its staff.
accounts.reset:
  one: Reset the password
  other: Reset {{.Count}} passwords
accounts.reset_help: The old password stops working, and the account is logged out everywhere. You get a slip with the new one.
accounts.reset_for: "Reset the passwords of:"
accounts.reset_ticked: The ticked accounts
accounts.reset_found: All contestants found
accounts.reset_all: All contestants

accounts.import: Import accounts
accounts.import_help: Give an .xlsx, CSV or TSV file with the columns username, name, password, class, team, organization, seat and category, or ICPC's accounts.tsv. Only username is needed, and missing passwords are generated. The limit is {{.Max}} accounts.
accounts.file: Choose a file
accounts.paste: Or paste the rows, with their header
accounts.enter: Enter them into a contest
accounts.no_contest: No contest
accounts.check: Check the list
accounts.changed: You changed the list or the contest, so nothing has been imported yet. This is the check of the new one.
accounts.dry_run: Nothing is imported yet
accounts.would: "New accounts: {{.New}}. Existing accounts: {{.Existing}}."
accounts.would_enter: The contestants will enter {{.Name}}.
accounts.confirm:
  one: Import {{.Count}} account
  other: Import {{.Count}} accounts
accounts.patience: A long list takes a while. Keep the page open.
accounts.row: Row
accounts.action: Account
accounts.actions.create: New
accounts.actions.update: Updated
accounts.actions.keep: Unchanged
accounts.source.file: From the file
accounts.source.generated: Generated
accounts.source.kept: Kept
accounts.done: "Imported. New accounts: {{.New}}. Existing accounts: {{.Existing}}."
accounts.entered: See the entrants of {{.Name}}.

accounts.slips: Password slips
accounts.once: Print or download these now. The site keeps no readable copy, so a lost password must be reset.
accounts.no_slips: Every account keeps its password. To get new slips, reset the passwords.
accounts.print: Print the slips
accounts.csv: Download as CSV
accounts.address: Address

accounts.error.disabled: This account is disabled. Ask an organizer.
accounts.error.closed: Registration is closed. Log in, or ask an organizer for an account.
accounts.error.last_organizer: This is the last organizer who can log in. Make someone else an organizer first.
accounts.error.choose: Go back and choose 1 to {{.Max}} accounts.

accountlist.row: "Row {{.Row}}: {{.Text}}"
accountlist.refused: Nothing was imported. Mend these faults, and try again.
accountlist.workbook: The file is not a whole .xlsx workbook, or it unpacks to more than {{.MiB}} MiB. In the spreadsheet program, choose Save As, and save it as CSV UTF-8.
accountlist.old_workbook: This is an .xls workbook, or one with a password. Save it as .xlsx without a password, or as CSV UTF-8.
accountlist.no_sheet: No visible sheet has a column headed "username" with accounts below it. Add a header row, such as username, name and password.
accountlist.sheet_count: The workbook has more than {{.Max}} sheets. Copy the list into a new one.
accountlist.sheets: 'Only the sheet "{{.Value}}" is read, and not: {{.Others}}. To import another, save the workbook with that sheet open.'
accountlist.hidden_rows: "Rows that are hidden or filtered out are imported too: {{.Number}}."
accountlist.cell_error: The column "{{.Column}}" holds the error {{.Value}}. Mend its formula.
accountlist.cell_formula: The column "{{.Column}}" holds a formula with no result. Open the workbook in a spreadsheet program, and save it again.
accountlist.cell_date: The column "{{.Column}}" holds a date or a time, {{.Value}}, whose spelling is not saved. Format the column as Text, and enter it again.
accountlist.binary: The file is not text. Save it as CSV UTF-8.
accountlist.size: The list is larger than the limit of {{.MiB}} MiB.
accountlist.count: The list has more than {{.Max}} accounts. Split it.
accountlist.empty: The list has no accounts. It needs a header, and a row for each account.
accountlist.no_header: No column is headed "username". Add a header row, such as username,name,password. An accounts.tsv starts with "accounts", a tab and "1".
accountlist.column_twice: Two columns are headed "{{.Value}}". Remove or rename one.
accountlist.contest: That contest has ended, or does not exist. Choose another.
accountlist.quote: A quoted cell does not end with its closing quote. Inside a quoted cell, write each quote twice.
accountlist.overflow: The row has more cells than the header. Put quotes around a cell that holds the separator.
accountlist.no_username: The username is missing.
accountlist.username: '"{{.Value}}" is no username. One has 1 to {{.Max}} letters, digits or the signs . _ - @ and starts with a letter or digit.'
accountlist.rounded: A spreadsheet has rounded a long number to "{{.Value}}". Format the column as Text, and enter the numbers again.
accountlist.repeated: The username "{{.Value}}" is also in row {{.Earlier}}.
accountlist.reserved: The username "{{.Value}}" is kept for the first organizer.
accountlist.password: A password is one line of at most {{.Max}} characters.
accountlist.long: A name, team, organization, group or category has at most {{.Max}} characters.
accountlist.type: '"{{.Value}}" is no account type. Use team, judge, admin, analyst or staff.'
accountlist.unused: "These columns are not read: {{.Value}}."
accountlist.split_team: '"{{.Value}}" is a different team from that of row {{.Earlier}}. If they are one, give both the same spelling and organization.'
accountlist.short:
  one: "{{.Count}} password is shorter than {{.Min}} characters, and easier to guess."
  other: "{{.Count}} passwords are shorter than {{.Min}} characters, and easier to guess."
accountlist.new_organizer: '"{{.Value}}" becomes an organizer, with full control of the site.'
accountlist.is_organizer: "\"{{.Value}}\" is an organizer, a teacher or an assistant, so the row is skipped."
accountlist.not_promoted: '"{{.Value}}" exists, and stays a contestant. Promote it on the accounts page.'
accountlist.taken_over: Someone registered "{{.Value}}" already. The file's password replaces theirs, and the account keeps its submissions.
accountlist.self_registered: Someone registered "{{.Value}}" already, and keeps the password. If that may be another person, reset it.
accountlist.disabled: '"{{.Value}}" is disabled, and stays so.'

audit.accounts_imported: Imported accounts
audit.passwords_reset: Reset passwords
audit.registration_closed: Closed registration
audit.registration_opened: Opened registration
audit.account_edit: Edited an account
audit.account_disable: Disabled an account
audit.account_enable: Enabled an account
audit.account_promote: Made an organizer
audit.account_demote: Made a contestant
