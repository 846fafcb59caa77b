erase.delete: Delete the account
erase.delete_help: This account has never competed. Deleting it takes it out of every contest, and frees its username. The audit log will call it {{.Name}}.
erase.anonymise: Anonymise the account
erase.anonymise_help: This account has competed, so its results stay, under the name {{.Name}}. That replaces the person on leaderboards, in the audit log and in the messages of their contests. Nobody can log in to it again.
erase.kept: Submitted code stays as it was written, and a team keeps its name while it has other known members.
erase.repeat: This cannot be undone. To go ahead, type the account's username.
erase.done: This account is anonymised. It only holds results, and cannot be changed or used.
erase.error.own: You cannot delete or anonymise your own account. Ask another organizer.
erase.error.username: That is not this account's username, so nothing was done.
erase.error.competed: This account has competed, so it cannot be deleted. Anonymise it instead.
erase.error.anonymous: An anonymised account cannot be changed.
audit.account_deleted: Deleted an account
audit.account_anonymised: Anonymised an account
