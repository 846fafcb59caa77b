holds.borrowed: It is borrowed from practice, and stays there until the start, so entrants may know it.
holds.withheld:
  one: Another contest holds problem {{.Labels}}. Some or all of the entrants cannot open it here until that contest has ended or, if it is an exam, its results are released.
  other: Problems {{.Labels}} are held by another contest. Some or all of the entrants cannot open them here until that contest has ended or, if it is an exam, its results are released.
holds.error.own: This problem is closed to you here until a contest of yours has ended, or an exam's results are released.
holds.error.problem: This problem is not open here. Another contest may hold it for now, this one may not have started, or the address may be wrong.
holds.error.submission: There is no such submission, or it is not yours to see. Your own are hidden while a contest holds their problem, and come back afterwards.
holds.error.reopen: The contest cannot run again for now, since another contest holds problem {{.Label}}. Remove that problem, or wait.
holds.error.version: That version is not open in practice, so only an organizer can move the contest to it.
