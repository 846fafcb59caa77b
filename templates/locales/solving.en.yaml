solving.copy: Copy
solving.copied: Copied
solving.keys: Tab indents, and Ctrl+/ toggles comments. To leave the editor, press Escape and then Tab. Ctrl+Enter submits, and Ctrl+Shift+Enter runs.
solving.file_help: Up to {{.KiB}} KiB. The file opens in the editor. You can also drop it on the page.
solving.only_starter: This is only the starter code, so it was not submitted. Write your solution first.
solving.unreadable: The file could not be read. Choose it again.
solving.choose_again: The file {{.Name}} was sent instead of the text above. To send it once more, choose it again.
solving.unsent: This code was not submitted. Copy it before you leave the page.
solving.saved: Draft saved in this browser
solving.unsaved: This browser cannot save the draft
solving.restored: Draft restored
solving.replaced: Ctrl+Z brings back your draft
run.samples: Run on the samples
run.free: A run is not a submission.
run.own: Run on your own input
run.input: Input, up to {{.KiB}} KiB
run.input_for_judge: The judge reads this input, and then talks to the program.
run.on_input: Run on this input
run.running: Running. Submissions go first, so this may take a moment.
run.result: Result of the run
run.passed: "Samples passed: {{.Passed}} of {{.Total}}"
run.sample: Sample {{.Number}}
run.your_input: Your input
run.unchecked: Not checked
run.output: Your output
run.no_output: The program printed nothing.
run.expected: Expected output
run.stderr: Standard error
run.invalid: This input is not legal, so nothing was run
run.blind: This problem is in a contest that has not ended, so the output for your own input is not checked.
run.no_reference: There is no reference answer for this input, so the output is not checked.
run.secret: The samples of an interactive problem are the judge's secret, so only the result is shown.
run.error.running: You already have a run under way. Wait for it to end, then run again.
run.error.full: Too many runs are waiting. Try again in half a minute. You can still submit.
run.error.timeout: The run did not end within {{.Seconds}} s, perhaps because the judge is busy. Try again later. You can still submit.
run.error.needs_checker: Until the contest ends, this problem runs only on its samples, since the judge's replies could give the answer away.
run.error.login: You are not logged in, so nothing was run. Log in, in a new tab, then run again.
run.error.no_judge: This server runs no programs itself. You can still submit.
run.error.no_worker: No judging machine that can run this program is available now. Try again later. You can still submit.
run.error.no_samples: This problem has no samples. Run it on your own input.
run.error.input_size: Your input is too large. The limit is {{.KiB}} KiB.
run.error.form_size: Your own input is so large that the form could not be read. Clear it, and send the form again.
run.error.network: The server gave no result. Your code is still here, so try again.
