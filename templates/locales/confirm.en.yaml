confirm.cancel: Cancel
confirm.unconfirmed: This step has not been confirmed, so nothing was done.

confirm.start.title: Start “{{.Name}}” now?
confirm.start.effect: The clock starts, and entrants see the problems at once. The contest lasts {{.Hours}} h {{.Minutes}} min. Once an entrant has submitted, the start cannot be moved.
confirm.start.button: Start the contest

confirm.past_start.title: Save, and start “{{.Name}}” now?
confirm.past_start.effect: The start that you chose, {{.Start}}, has passed. Entrants see the problems at once, and the time since then counts as used. Once an entrant has submitted, the start cannot be moved.
confirm.past_start.button: Save and start

confirm.delete_tests.title: Delete all these tests?
confirm.delete_tests.effect: The draft loses {{.Number}} of its {{.Total}} tests, with their answers. This cannot be undone. Published versions keep their tests.
confirm.delete_tests.button: Delete the tests

confirm.remove_entrant.title: Remove “{{.Name}}”{{with .Organization}} ({{.}}){{end}} from the contest?
confirm.remove_entrant.effect: The entrant leaves the board, and must be entered or join again to take part. The accounts stay, and the jury keeps the entrant's questions and their answers.
confirm.remove_entrant.button: Remove the entrant
